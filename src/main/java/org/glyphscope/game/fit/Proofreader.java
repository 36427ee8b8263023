package org.glyphscope.game.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.game.read.Chain;
import org.glyphscope.game.read.Sighting;

/** Turns a rough reading into text, by drawing each rival glyph exactly and choosing again. */
final class Proofreader {
    /** What a glyph out of step with its neighbour costs, against the gain of an average one. */
    private static final double PENALTY = 0.1;
    /** A wider gap, in spaces, lies between two labels. */
    private static final int MOST_SPACES = 2;
    /** Words whose tints differ by more, from 0 to 1, were drawn apart. */
    private static final float OTHER_TINT = 0.25f;

    /** Text that was drawn in one go. */
    record Label(String text, Pose pose) {}

    private final Patch patch;
    private final Atlas atlas;
    private final LooseFit fit;

    Proofreader(Patch patch) {
        this.patch = patch;
        atlas = patch.glyphs.atlas();
        fit = new LooseFit(patch);
    }

    /** The pose with the best of the rivals in place of its glyphs. */
    Pose reread(Pose pose, List<Sighting> rivals) {
        List<Sighting> own = fit.slid(pose, pose.glyphs(), 0.2);
        List<Sighting> drawn = new ArrayList<>(fit.slid(pose, rivals, 0.5));
        drawn.addAll(own);
        double usualGain = own.stream().mapToDouble(Sighting::gain).average().orElse(0);
        Chain.Spacing spacing = new Chain.Spacing(
                pose.scaleX(), Gaps.of(atlas, pose).letterSpacing(), tolerance(pose), PENALTY * Math.max(0, usualGain));
        return Lookalikes.chosenByContext(Gaps.of(atlas, pose.with(new Chain(atlas, drawn, spacing).best())), drawn);
    }

    /** Puts spaces into the gaps that the atlas's space fits, and parts the line at other gaps and where its colour changes. */
    List<Label> labels(Pose pose) {
        Gaps gaps = Gaps.of(atlas, pose);
        double space = gaps.space();
        List<Sighting> glyphs = pose.glyphs();
        List<Label> labels = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        int labelStart = 0;
        for (int start = 0, end; start < glyphs.size(); start = end) {
            end = start + 1;
            while (end < glyphs.size() && !gaps.startsWord(end)) {
                end++;
            }
            if (start > 0) {
                double gap = gaps.spacesBefore(start);
                int spaces = (int) Math.max(1, Math.round(gap / space));
                boolean fits = Math.abs(gap - spaces * space) < 0.3 * space + tolerance(pose) / pose.scaleX();
                if (fits
                        && spaces <= MOST_SPACES
                        && atlas.glyph(' ') != null
                        && isOneTint(pose, labelStart, start, end)) {
                    text.repeat(' ', spaces);
                } else {
                    labels.add(new Label(text.toString(), pose.with(glyphs.subList(labelStart, start))));
                    text.setLength(0);
                    labelStart = start;
                }
            }
            IntStream.range(start, end).map(gaps::character).forEach(text::appendCodePoint);
        }
        if (!glyphs.isEmpty()) {
            labels.add(new Label(text.toString(), pose.with(glyphs.subList(labelStart, glyphs.size()))));
        }
        return labels;
    }

    private boolean isOneTint(Pose pose, int start, int middle, int end) {
        Tint before = patch.tint(pose.with(pose.glyphs().subList(start, middle)));
        Tint after = patch.tint(pose.with(pose.glyphs().subList(middle, end)));
        return Math.abs(before.red() - after.red())
                        + Math.abs(before.green() - after.green())
                        + Math.abs(before.blue() - after.blue())
                < 2 * OTHER_TINT;
    }

    private double tolerance(Pose pose) {
        return 0.8 * fit.unit(pose);
    }
}
