package org.glyphscope.game.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.game.read.Chain;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.replay.Agreement;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.game.replay.Tint;
import org.glyphscope.image.Rect;
import org.glyphscope.statistics.Median;

/** Turns a rough reading into text, by drawing each rival glyph exactly and choosing again. */
final class Proofreader {
    /** What a glyph out of step with its neighbour costs, against the gain of an average one. */
    private static final double PENALTY = 0.1;

    /** Words whose tints differ by more, from 0 to 1, were drawn apart. */
    private static final float OTHER_TINT = 0.25f;

    /** Text that was drawn in one go. */
    record Label(String text, Pose pose) {}

    private final Patch patch;
    private final Atlas atlas;
    private final LooseFit fit;
    /** Each rereading drops the worse half. */
    private List<Sighting> rivals;

    Proofreader(Patch patch, List<Sighting> rivals) {
        this.rivals = rivals;
        this.patch = patch;
        atlas = patch.atlas();
        fit = new LooseFit(patch);
    }

    /** The pose with the best of the rivals in place of its glyphs. */
    Pose reread(Pose pose) {
        List<Sighting> own = fit.slid(pose, pose.glyphs(), 0.2);
        List<Sighting> drawn = new ArrayList<>(fit.slid(pose, rivals, 0.5));
        drawn.addAll(own);
        double usualGain = own.stream().mapToDouble(Sighting::gain).average().orElse(0);
        Chain.Spacing spacing = new Chain.Spacing(
                pose.scaleX(), Gaps.of(atlas, pose).letterSpacing(), tolerance(pose), PENALTY * Math.max(0, usualGain));
        Chain chain = new Chain(atlas, drawn, spacing);
        rivals = chain.closest(Math.max(rivals.size() / 2, 4 * own.size())).stream()
                .filter(rival -> !own.contains(rival))
                .toList();
        return Lookalikes.chosenByContext(Gaps.of(atlas, pose.with(chain.best())), drawn);
    }

    /** Puts spaces into the gaps that the atlas's space fits, and parts the line at other gaps and where its colour changes. */
    List<Label> labels(Pose pose) {
        Gaps gaps = Gaps.of(atlas, pose);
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
                OptionalInt blank = gaps.blankBefore(start);
                if (blank.isPresent() && isOneTint(pose, labelStart, start, end)) {
                    text.appendCodePoint(blank.getAsInt());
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
        return labels.stream().filter(label -> Fitted.shapesIn(label.text) > 0).toList();
    }

    /** The label without what is not text at its ends, such as a check box or a border that was read as a glyph.
     *
     * @param allowance the misfit that a glyph may have beyond the others'
     */
    static Label trimmed(Patch patch, Label label, double allowance) {
        Pose pose = label.pose;
        List<Agreement> each = patch.agreementOfEach(pose);
        double usualMisfit = Median.of(each.stream().mapToDouble(Agreement::misfit));
        double usualGain = Median.of(each.stream().mapToDouble(Agreement::gain));
        int[] characters = label.text.codePoints().toArray();
        int[] inked = IntStream.range(0, characters.length)
                .filter(i -> !Character.isSpaceChar(characters[i]))
                .toArray();
        IntPredicate fits = i -> each.get(i).misfit() < allowance + 1.5 * usualMisfit
                && each.get(i).gain() > usualGain - 0.3
                && each.get(i).merged() < 0.5;
        // Rough scenery can spoil a few pixels of a letter.
        IntPredicate isText = fits.or(i -> Character.isLetterOrDigit(characters[inked[i]])
                && each.get(i).gain() > Math.max(0.85, usualGain - 0.1));

        // What the picture's edge cuts off could be any of several glyphs.
        Rect picture = patch.source().shot().pixels().bounds();
        IntPredicate isWhole = i -> {
            Rect own = pose.with(List.of(pose.glyphs().get(i))).bounds(patch.atlas());
            return 3 * own.intersection(picture).width() > 2 * own.width();
        };
        int[] kept = IntStream.range(0, each.size()).filter(isText.and(isWhole)).toArray();
        if (kept.length == 0) {
            return label;
        }
        int first = kept[0];
        int last = kept[kept.length - 1];
        return new Label(
                new String(characters, inked[first], inked[last] + 1 - inked[first]),
                pose.with(pose.glyphs().subList(first, last + 1)));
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
