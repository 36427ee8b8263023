package org.glyphscope.game.fit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.game.Habit;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.replay.Agreement;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.game.replay.Patches;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.game.replay.Tint;
import org.glyphscope.image.Rect;

/**
 * Lengthens a line whose state is known. The next pen is then known too, so each glyph can be tried there exactly. That
 * finds what a rough reading lost: faint glyphs, and those beside a bright piece of scenery.
 */
final class LineEnds {
    /** So many of the likeliest glyphs are tried, and the best few of those are judged. */
    private static final int TRIED = 200;

    private static final int JUDGED = 4;

    private record Longer(SetLine line, Agreement added) {}

    private final Patches patches;
    private final Atlas atlas;
    private final List<Integer> candidates;
    private final Tint tint;
    private final double leastGain;

    private LineEnds(SolvedLine solved, List<Integer> likeliest) {
        patches = solved.patch().source();
        atlas = solved.patch().atlas();
        candidates = likeliest.subList(0, Math.min(TRIED, likeliest.size()));
        tint = solved.patch().tint(solved.line().pose());
        leastGain = Math.max(0.8, solved.agreement().gain() - 0.1);
    }

    static SolvedLine grown(SolvedLine solved, List<Integer> likeliest) {
        if (solved.line().pens().measured() || !solved.agreement().isProof()) {
            return solved;
        }
        LineEnds ends = new LineEnds(solved, likeliest);
        SetLine line = ends.grown(ends.grown(solved.line(), true), false);
        return line.equals(solved.line())
                ? solved
                : SolvedLine.of(ends.patches.around(line.pose()), line.pens(), line.pose());
    }

    private SetLine grown(SetLine start, boolean atEnd) {
        SetLine line = start;
        for (Optional<SetLine> next = longer(line, atEnd); next.isPresent(); next = longer(line, atEnd)) {
            line = next.get();
        }
        return line;
    }

    private Optional<SetLine> longer(SetLine line, boolean atEnd) {
        Pose pose = line.pose();
        Sighting last = atEnd ? pose.glyphs().getLast() : pose.glyphs().getFirst();
        double reach = 1.5 * atlas.lineHeight() * line.scaleX();
        double edge = last.pen() + (atEnd ? atlas.glyphs().get(last.glyph()).advance() * line.scaleX() : 0);
        Patch beyond = patches.over(
                Rect.covering(
                        atEnd ? edge - 2 : edge - reach,
                        line.y(),
                        atEnd ? edge + reach : edge + 2,
                        line.y() + atlas.lineHeight() * line.scaleY()),
                pose);
        List<String> gaps = atlas.glyph(' ') == null ? List.of("") : List.of("", " ");
        return gaps.stream()
                .flatMap(gap -> candidates.stream()
                        .map(number -> beside(line, last, gap, number, atEnd))
                        .filter(glyph -> patches.shot()
                                .pixels()
                                .bounds()
                                .contains(pose.with(List.of(glyph)).bounds(atlas)))
                        .map(glyph ->
                                new Sighting(glyph.glyph(), glyph.pen(), beyond.gain(pose.with(List.of(glyph)), tint)))
                        .filter(glyph -> glyph.gain() > 0)
                        .sorted(Comparator.comparingDouble(glyph -> -glyph.gain()))
                        .limit(JUDGED)
                        .map(glyph -> judged(line, last, gap, glyph, atEnd))
                        .filter(each ->
                                each.added.gain() > leastGain && each.added.misfit() < 0.1 && each.added.edges() > 3)
                        .max(Comparator.comparingDouble(each -> each.added.gain()))
                        .stream())
                .findFirst()
                .map(Longer::line);
    }

    /** A glyph at the pen that the metrics give it, after or before the line's last. */
    private Sighting beside(SetLine line, Sighting last, String gap, int number, boolean atEnd) {
        AtlasGlyph left = atlas.glyphs().get(atEnd ? last.glyph() : number);
        AtlasGlyph right = atlas.glyphs().get(atEnd ? number : last.glyph());
        AtlasGlyph space = gap.isEmpty() ? null : atlas.glyph(' ');
        double distance = space == null ? step(line, left, right) : step(line, left, space) + step(line, space, right);
        return new Sighting(number, last.pen() + (atEnd ? distance : -distance) * line.scaleX(), 0);
    }

    private double step(SetLine line, AtlasGlyph left, AtlasGlyph right) {
        double kerning =
                line.look().has(Habit.NO_KERNING) ? 0 : atlas.kerning().amount(left.codePoint(), right.codePoint());
        return left.advance() + kerning + line.letterSpacing();
    }

    private Longer judged(SetLine line, Sighting last, String gap, Sighting added, boolean atEnd) {
        String character = Character.toString(atlas.glyphs().get(added.glyph()).codePoint());
        String text = atEnd
                ? line.pens().text() + gap + character
                : character + gap + line.pens().text();
        SetLine longer = new SetLine(
                Pens.of(atlas, text),
                atEnd ? line.x() : added.pen(),
                line.y(),
                line.scaleX(),
                line.scaleY(),
                line.letterSpacing(),
                line.look());
        Pose pair = line.pose().with(atEnd ? List.of(last, added) : List.of(added, last));
        return new Longer(longer, patches.around(pair).agreementUnder(pair, added, tint));
    }
}
