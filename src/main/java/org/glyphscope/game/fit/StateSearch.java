package org.glyphscope.game.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.Filter;
import org.glyphscope.game.Habit;
import org.glyphscope.game.read.Pens;
import org.glyphscope.game.replay.Look;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.game.replay.Shadow;
import org.glyphscope.statistics.Descent;

/** Finds the simplest state under which one line's text reproduces a patch. */
final class StateSearch {
    /** Scales that differ by less than this share are taken as one, until all else is known. */
    private static final double NEARLY_UNIFORM = 0.04;
    /** A pixel's centre on a quad's edge falls either side of it, by the driver. This far, in pixels, is enough to say which. */
    private static final double TIE = 0.004;

    private final Patch patch;
    private final Atlas atlas;

    StateSearch(Patch patch) {
        this.patch = patch;
        atlas = patch.atlas();
    }

    /** @param seen where a loose fit put the same glyphs */
    SetLine from(Pens pens, Pose seen) {
        List<SetLine> ways = SetLine.near(pens, seen.with(seen.look().smoothed()), atlas);
        // Most lines are drawn plainly, and need no search.
        SetLine first = ways.getFirst();
        double whole = Math.max(1, Math.rint(first.scaleX()));
        SetLine scaled = first.rescaled(atlas, whole, whole);
        SetLine plain = new SetLine(
                pens,
                Math.rint(scaled.x()),
                Math.rint(scaled.y()),
                whole,
                whole,
                0,
                Look.SMOOTH.with(Habit.PADDED_QUADS, false).with(seen.look().shadow()));
        if (isExact(plain)
                && toned(plain).equals(plain)
                && simplified(polished(plain)).equals(plain)) {
            return plain;
        }
        SetLine smooth = cheapest(ways.stream().map(way -> polished(toned(way))).toList());
        SetLine uniform = polished(smooth.rescaled(atlas, smooth.scaleX(), smooth.scaleX()));
        smooth = Math.abs(smooth.scaleY() / smooth.scaleX() - 1) < NEARLY_UNIFORM
                ? uniform
                : cheapest(List.of(uniform, smooth));
        if (seen.look().filter() != Filter.NEAREST
                && !patch.agreement(smooth.pose()).isPromising()) {
            return smooth;
        }
        SetLine best = simplified(smooth);
        for (Look sampling : samplings(smooth)) {
            if (isExact(best) && sampling.snaps()) {
                break;
            }
            SetLine sampled = simplified(polished(smooth.with(sampling)));
            best = cheapest(List.of(best, sampled));
        }
        if (!isExact(best)) {
            SetLine tied =
                    smooth.with(smooth.look().with(Habit.PADDED_QUADS, false).withVaryingTies());
            best = cheapest(Stream.concat(
                            Stream.of(best),
                            roundScales(tied)
                                    .limit(1)
                                    .filter(round -> round.scaleX() % 1 != 0)
                                    .flatMap(StateSearch::roundPlaces))
                    .toList());
            SetLine toned = toned(best);
            best = cheapest(List.of(best, simplified(polished(toned))));
        }
        if (best.isUniform() && patch.agreement(best.pose()).misfit() > 0.03) {
            best = cheapest(List.of(
                    best, simplified(polished(best.rescaled(atlas, best.scaleX(), Math.nextUp(best.scaleY()))))));
        }
        return best;
    }

    private boolean isExact(SetLine line) {
        return patch.agreement(line.pose()).isExact();
    }

    /** The other ways to sample the pages, those that snap last. */
    private static List<Look> samplings(SetLine smooth) {
        Look clipped = smooth.look().with(Habit.PADDED_QUADS, false);
        List<Look> looks =
                new ArrayList<>(List.of(clipped, smooth.look().withDarkGutter(true), clipped.with(Filter.NEAREST)));
        if (Math.min(smooth.scaleX(), smooth.scaleY()) < 0.95) {
            Filter other = clipped.filter() == Filter.MIPMAP ? Filter.LINEAR : Filter.MIPMAP;
            looks.addAll(List.of(clipped.with(other), smooth.look().with(other)));
        }
        for (Habit snap : Look.SNAPS) {
            looks.addAll(
                    List.of(clipped.with(snap, true), clipped.with(snap, true).with(Filter.NEAREST)));
        }
        return looks;
    }

    /** With each way of turning texels into colour that pays. */
    private SetLine toned(SetLine line) {
        Descent<SetLine> descent = priced(line);

        // The best single change first, since one may pass for another.
        for (SetLine before = null; !descent.best().equals(before); ) {
            SetLine from = descent.best();
            from.look().otherTones(atlas.isDistanceField()).forEach(look -> descent.offer(from.with(look)));
            before = from;
        }
        return descent.best();
    }

    /** The same look at the place and scale where its loss is least. */
    private SetLine polished(SetLine line) {

        Descent<SetLine> descent = new Descent<>(line, at -> patch.loss(at.pose()));
        List<Descent.Move<SetLine>> moves = moves(line);
        if (line.look().isStepped()) {
            roundScales(line).limit(1).forEach(descent::offer);
            descent.scan(moves.get(0), 0.125, 4);
            descent.scan(moves.get(1), 0.125, 4);
        }
        descent.walk(moves, 0.2, 0.07, 0.02);
        return descent.best();
    }

    /** The same at the nearby place where its loss is least. */
    private SetLine placed(SetLine line) {
        Descent<SetLine> descent = new Descent<>(line, at -> patch.loss(at.pose()));
        descent.walk(moves(line).subList(0, 2), 0.04);
        return descent.best();
    }

    /** Each moves the ink by about its step, in the screenshot's pixels. The first two are x and y. */
    private List<Descent.Move<SetLine>> moves(SetLine line) {
        double halfLength = line.length(atlas) / 2;
        double halfHeight = line.pose().glyphHeight(atlas) / 2;
        List<Descent.Move<SetLine>> moves = new ArrayList<>();
        moves.add((at, step) -> at.at(at.x() + step, at.y()));
        moves.add((at, step) -> at.at(at.x(), at.y() + step));
        moves.add((at, step) -> at.rescaled(
                atlas, at.scaleX() + step / halfLength, at.scaleY() + (at.isUniform() ? step / halfLength : 0)));
        if (!line.isUniform()) {
            moves.add((at, step) -> at.rescaled(atlas, at.scaleX(), at.scaleY() + step / halfHeight));
        }
        if (line.letterSpacing() != 0) {
            moves.add((at, step) -> at.respaced(atlas, at.letterSpacing() + step / at.scaleX()));
        }
        if (line.look().shadow().opacity() > 0) {
            Shadow.MOVES.forEach(move -> moves.add(
                    (at, step) -> at.with(at.look().with(move.by(at.look().shadow(), step)))));
        }
        if (atlas.isDistanceField()) {
            moves.add((at, step) -> at.with(at.look()
                    .withEdge(at.look().softness() * (1 + 2 * step), at.look().weight())));
            if (!line.look().has(Habit.FIELD_IN_SRGB)) {
                moves.add((at, step) -> at.with(
                        at.look().withEdge(at.look().softness(), at.look().weight() + step / at.scaleY())));
            }
        }
        return moves;
    }

    /** With every value rounded, and every habit dropped, that can be. */
    private SetLine simplified(SetLine line) {
        Descent<SetLine> descent = priced(line);
        if (line.letterSpacing() != 0) {
            Simplicity.roundings(line.letterSpacing()).limit(2).forEach(round -> {
                descent.offer(line.respaced(atlas, round));
                descent.offer(line.withSpacing(round));
            });
        }
        SetLine spaced = descent.best();
        if (!spaced.isUniform() && Math.abs(spaced.scaleY() / spaced.scaleX() - 1) < 3 * NEARLY_UNIFORM) {
            descent.offer(polished(spaced.rescaled(atlas, spaced.scaleX(), spaced.scaleX())));
        }
        roundScales(descent.best())
                .limit(2)
                .toList()
                .forEach(round -> roundPlaces(placed(round)).forEach(descent::offer));
        SetLine scaled = descent.best();
        if (!scaled.isUniform()) {
            Simplicity.roundings(scaled.scaleY())
                    .limit(3)
                    .filter(round -> round > 0)
                    .forEach(round -> descent.offer(scaled.rescaled(atlas, scaled.scaleX(), round)));
        }
        descent.offer(descent.best().withSpacing(Math.rint(descent.best().letterSpacing())));
        roundPlaces(descent.best()).forEach(descent::offer);
        for (Habit habit : descent.best().look().habits()) {
            descent.offer(descent.best().with(descent.best().look().with(habit, false)));
        }
        for (UnaryOperator<Look> plainer : List.<UnaryOperator<Look>>of(
                look -> look.with(Filter.LINEAR),
                look -> look.withTranslucent(false),
                look -> look.withDarkGutter(false),
                look -> look.with(Shadow.NONE),
                look -> look.withEdge(look.softness(), 0),
                look -> look.withEdge(1, look.weight()))) {
            descent.offer(descent.best().with(plainer.apply(descent.best().look())));
        }
        return descent.best();
    }

    /** The line at each round place nearby, on either axis or both. */
    private static Stream<SetLine> roundPlaces(SetLine line) {
        double reach = line.look().isStepped() ? 0.5 : 0.15;
        return roundNear(line.x(), reach)
                .boxed()
                .flatMap(x -> roundNear(line.y(), reach).mapToObj(y -> line.at(x, y)));
    }

    private static DoubleStream roundNear(double position, double reach) {
        double half = Math.floor(position) + 0.5;
        return DoubleStream.of(position, Math.rint(position), half, half + TIE)
                .filter(round -> Math.abs(round - position) <= reach)
                .distinct();
    }

    /** At each round scale that moves its ends by less than a pixel. */
    private Stream<SetLine> roundScales(SetLine line) {
        return Simplicity.roundings(line.scaleX())
                .filter(round -> round > 0 && Math.abs(round - line.scaleX()) * line.length(atlas) < 2)
                .mapToObj(round -> line.rescaled(atlas, round, line.isUniform() ? round : line.scaleY()));
    }

    private SetLine cheapest(List<SetLine> lines) {
        Descent<SetLine> descent = priced(lines.getFirst());
        lines.stream().skip(1).forEach(descent::offer);
        return descent.best();
    }

    private Descent<SetLine> priced(SetLine start) {
        return new Descent<>(start, line -> Simplicity.priced(patch, line));
    }
}
