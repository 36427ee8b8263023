package org.glyphscope.game.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.game.Habit;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.replay.Look;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.statistics.StraightLine;

/**
 * A line as an engine sets it: from one pen, by the atlas's metrics.
 *
 * @param x the pen at its start, in the screenshot's pixels
 * @param y the top of the line
 * @param letterSpacing in the atlas's pixels
 */
record SetLine(Pens pens, double x, double y, double scaleX, double scaleY, double letterSpacing, Look look) {
    /** In the screenshot's pixels. Less than this is an error in the scale. */
    private static final double LEAST_SPACING = 0.15;

    Pose pose() {
        List<Sighting> glyphs = new ArrayList<>();
        for (int i = 0; i < pens.count(); i++) {
            glyphs.add(new Sighting(pens.glyphs().get(i), x + scaleX * pen(i), 0));
        }
        return new Pose(glyphs, y, scaleX, scaleY, look);
    }

    boolean isUniform() {
        return scaleX == scaleY;
    }

    /** From the first pen to the last, in the atlas's pixels; for one glyph, about its width. */
    double length(Atlas atlas) {
        return pen(pens.count() - 1)
                + atlas.glyphs().get(pens.glyphs().getLast()).advance();
    }

    SetLine at(double otherX, double otherY) {
        return new SetLine(pens, otherX, otherY, scaleX, scaleY, letterSpacing, look);
    }

    SetLine with(Look other) {
        return new SetLine(pens, x, y, scaleX, scaleY, letterSpacing, other);
    }

    /** At other scales, about its middle. */
    SetLine rescaled(Atlas atlas, double otherX, double otherY) {
        return new SetLine(
                pens,
                x + length(atlas) / 2 * (scaleX - otherX),
                y + pose().middle(atlas) * (scaleY - otherY),
                otherX,
                otherY,
                letterSpacing,
                look);
    }

    /** With another letter spacing, about its middle. */
    SetLine withSpacing(double other) {
        return new SetLine(
                pens,
                x + (letterSpacing - other) * scaleX * pens.indices().getLast() / 2,
                y,
                scaleX,
                scaleY,
                other + 0.0,
                look);
    }

    /** With another letter spacing, and the scale that keeps its length. A uniform scale stays so. */
    SetLine respaced(Atlas atlas, double other) {
        SetLine spaced = new SetLine(pens, x, y, scaleX, scaleY, other, look);
        double scale = scaleX * length(atlas) / spaced.length(atlas);
        SetLine scaled = spaced.rescaled(atlas, scale, isUniform() ? scale : scaleY);
        return scaled.at(x, scaled.y);
    }

    private double pen(int glyph) {
        return pens.at(glyph, !look.has(Habit.NO_KERNING), letterSpacing);
    }

    /** The ways to set these pens that come near to where a loose fit saw the glyphs: with kerning or not, spaced or not. */
    static List<SetLine> near(Pens pens, Pose seen, Atlas atlas) {
        List<SetLine> ways = new ArrayList<>();
        for (boolean kerning : pens.hasKerning() ? List.of(true, false) : List.of(true)) {
            Look look = seen.look().with(Habit.NO_KERNING, !kerning);
            IntToDoubleFunction own = i -> pens.at(i, kerning, 0);
            IntToDoubleFunction found = i -> seen.glyphs().get(i).pen();
            StraightLine scaled = StraightLine.through(pens.count(), own, found, seen.scaleX());
            if (Math.abs(scaled.slope() / seen.scaleX() - 1) < 0.2) {
                ways.add(new SetLine(pens, scaled.start(), seen.top(), scaled.slope(), seen.scaleY(), 0, look));
            }
            StraightLine spaced = StraightLine.through(
                    pens.count(),
                    pens.indices()::get,
                    i -> found.applyAsDouble(i) - seen.scaleX() * own.applyAsDouble(i),
                    0);
            if (Math.abs(spaced.slope()) > LEAST_SPACING || ways.isEmpty()) {
                ways.add(new SetLine(
                        pens,
                        spaced.start(),
                        seen.top(),
                        seen.scaleX(),
                        seen.scaleY(),
                        spaced.slope() / seen.scaleX(),
                        look));
            }
        }
        double least =
                ways.stream().mapToDouble(way -> way.distanceFrom(seen)).min().orElseThrow();
        double slack = 0.2 + 0.004 * seen.glyphHeight(atlas) * seen.scaleY();
        return ways.stream()
                .filter(way -> way.distanceFrom(seen) <= 1.5 * least + slack)
                .toList();
    }

    /** The mean distance of its pens from the pose's. */
    private double distanceFrom(Pose seen) {
        return IntStream.range(0, pens.count())
                .mapToDouble(
                        i -> Math.abs(x + scaleX * pen(i) - seen.glyphs().get(i).pen()))
                .average()
                .orElse(0);
    }
}
