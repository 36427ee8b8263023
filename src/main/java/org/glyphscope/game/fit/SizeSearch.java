package org.glyphscope.game.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.font.Hinting;
import org.glyphscope.game.GameLine;
import org.glyphscope.game.Typeface;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.replay.Agreement;
import org.glyphscope.game.replay.Glyphs;
import org.glyphscope.game.replay.Look;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.statistics.Descent;

/** Finds the size and the hinting at which a game rasterized a font, by baking a few glyphs of a line in each way. */
final class SizeSearch {
    /** Hinting makes small text look up to this share larger or smaller than its em. */
    private static final double SIZE_DOUBT = 0.09;
    // The sizes that games bake before they scale the text.
    private static final int SMALLEST = 8;
    private static final int LARGEST = 72;
    /** So many candidates have their glyphs moved to their best places. */
    private static final int FINALISTS = 5;

    private record Trial(GameLine.Rasterized how, Patch patch, Pose pose, double loss) {}

    private final Patch patch;
    private final Pose seen;
    private final Typeface typeface;
    private final int[] characters;
    private final List<Glyphs.Middle> middles;
    /** As it appears on the screen. */
    private final double em;

    /** @param seen glyphs of the typeface's reference atlas, in their best places */
    SizeSearch(Patch patch, Pose seen, Typeface typeface) {
        this.patch = patch;
        this.seen = seen;
        this.typeface = typeface;
        characters = seen.glyphs().stream()
                .mapToInt(glyph -> patch.atlas().glyphs().get(glyph.glyph()).codePoint())
                .toArray();
        middles = seen.glyphs().stream()
                .map(glyph -> patch.source().glyphs().middleOf(glyph.glyph()))
                .toList();
        em = Typeface.REFERENCE.size() * Math.min(seen.scaleY(), (seen.scaleX() + seen.scaleY()) / 2);
    }

    /** The best first. Text at its own size is tried before any that was scaled. */
    List<GameLine.Rasterized> best() {
        DoubleStream whole = IntStream.rangeClosed(
                        (int) Math.max(4, em * (1 - SIZE_DOUBT)), (int) Math.ceil(em * (1 + SIZE_DOUBT)))
                .asDoubleStream();
        List<Trial> best = finalists(whole, false);
        if (!isExact(best)) {
            best = merged(best, List.of(fractional()), 1.15);
        }
        if (!isExact(best)) {
            best = merged(
                    best,
                    finalists(
                            IntStream.rangeClosed(SMALLEST, LARGEST)
                                    .filter(size -> Math.abs(size / em - 1) > SIZE_DOUBT && size < 3.5 * em)
                                    .asDoubleStream(),
                            true),
                    1.3);
        }
        return best.stream().limit(2).map(Trial::how).toList();
    }

    private static boolean isExact(List<Trial> trials) {
        Agreement agreement = trials.getFirst().patch.agreement(trials.getFirst().pose);
        return agreement.misfit() < 0.015 && agreement.gain() > 0.95;
    }

    /** The less usual trials must be better by a factor. */
    private static List<Trial> merged(List<Trial> usual, List<Trial> unusual, double factor) {
        return Stream.concat(
                        usual.stream(),
                        unusual.stream()
                                .map(trial -> new Trial(trial.how, trial.patch, trial.pose, trial.loss * factor)))
                .sorted(Comparator.comparingDouble(Trial::loss))
                .toList();
    }

    /** An engine that is given a line's height or a size in points, and does not hint, has a fraction in its em. */
    private Trial fractional() {
        Function<Double, Trial> trial =
                size -> settled(trial(new GameLine.Rasterized(size, Hinting.NONE), false), false);
        Descent<Double> descent = new Descent<>(
                Math.rint(em * 16) / 16, size -> size < 4 ? Double.POSITIVE_INFINITY : trial.apply(size).loss);
        descent.walk(List.of(Double::sum), 0.5, 0.25, 0.125);
        return trial.apply(descent.best());
    }

    private List<Trial> finalists(DoubleStream sizes, boolean scaled) {
        return sizes.boxed()
                .flatMap(size -> Stream.of(Hinting.values())
                        .map(hinting -> trial(new GameLine.Rasterized(size, hinting), scaled)))
                .sorted(Comparator.comparingDouble(Trial::loss))
                .limit(scaled ? 2 * FINALISTS : FINALISTS)
                .map(trial -> settled(trial, scaled))
                .sorted(Comparator.comparingDouble(Trial::loss))
                .toList();
    }

    /** Each glyph with the middle of its ink where the reference's was. */
    private Trial trial(GameLine.Rasterized how, boolean scaled) {
        Glyphs baked = new Glyphs(
                typeface.bake(how, Arrays.stream(characters).distinct().toArray()));
        List<Glyphs.Middle> own = Arrays.stream(characters)
                .mapToObj(character -> baked.middleOf(baked.atlas().numberOf(character)))
                .toList();
        double scaleY = scaled ? em / Typeface.REFERENCE.size() * spreadOf(middles) / spreadOf(own) : 1;
        double aspect = seen.scaleX() / seen.scaleY();
        double scaleX = aspect > 1.1 ? scaleY * aspect : scaleY;
        List<Sighting> placed = new ArrayList<>();
        double top = 0;
        for (int i = 0; i < characters.length; i++) {
            Sighting reference = seen.glyphs().get(i);
            int number = baked.atlas().numberOf(characters[i]);
            Glyphs.Middle before = middles.get(i);
            Glyphs.Middle now = own.get(i);
            double pen = reference.pen() + before.x() * seen.scaleX() - now.x() * scaleX;
            placed.add(new Sighting(number, scaleX == 1 ? Math.rint(pen) : pen, 0));
            top += (seen.top() + before.y() * seen.scaleY() - now.y() * scaleY) / characters.length;
        }
        Pose pose = new Pose(
                placed,
                scaled ? top : Math.rint(top),
                scaleX,
                scaleY,
                Look.SMOOTH.with(seen.look().shadow()));
        Patch redrawn = patch.with(baked);
        return new Trial(how, redrawn, pose, redrawn.loss(pose));
    }

    private static double spreadOf(List<Glyphs.Middle> glyphs) {
        return glyphs.stream().mapToDouble(Glyphs.Middle::spread).sum() + 1e-9;
    }

    private static Trial settled(Trial trial, boolean scaled) {
        LooseFit fit = new LooseFit(trial.patch);
        Pose pose = scaled ? fit.settled(trial.pose, 0.3, 0.1) : fit.settledAtItsScale(trial.pose);
        return new Trial(trial.how, trial.patch, pose, trial.patch.loss(pose));
    }
}
