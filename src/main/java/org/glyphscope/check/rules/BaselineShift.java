package org.glyphscope.check.rules;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Padding;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Outcome;
import org.glyphscope.check.Rule;
import org.glyphscope.check.Severity;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.FontMatch;
import org.glyphscope.check.measure.Median;

/** Glyphs that all sit above or below {@code base}: against the font if there is one, else by their flat feet. */
final class BaselineShift {
    /** Latin, Greek and Cyrillic letters that stand on the baseline with no overshoot. */
    private static final String FLAT_FOOTED = "HELTIFBDZPmnhirxzlΗΕΠΤНЕПТГ";

    private static final int FEWEST_LETTERS = 3;

    private BaselineShift() {}

    static Outcome check(Case subject) {
        if (subject.isBuilt()) {
            return Outcome.PASSED;
        }
        List<Integer> letters = FLAT_FOOTED
                .codePoints()
                .map(subject.atlas()::numberOf)
                .filter(number -> number != Atlas.ABSENT
                        && !subject.survey().shape(number).isEmpty())
                .boxed()
                .toList();
        FontMatch match = subject.match();
        if (match != null) {
            return judge(subject, match.shift(), letters.isEmpty() ? match.example() : letters.getFirst());
        }
        double[] drops =
                letters.stream().mapToDouble(number -> drop(subject, number)).toArray();
        double shift = Median.of(Arrays.stream(drops));
        long agreeing = Arrays.stream(drops)
                .filter(drop -> Math.abs(drop - shift) < tolerance(subject))
                .count();
        return agreeing < FEWEST_LETTERS || agreeing < 0.7 * drops.length
                ? new NotChecked(
                        Rule.BASELINE_SHIFT, "needs flat-footed letters such as H and E, or the source font (--font)")
                : judge(subject, shift, letters.getFirst());
    }

    /** An edge stroke or a shadow belongs below the baseline, so the letter is sound if it crosses there. */
    private static double drop(Case subject, int number) {
        double shape = subject.survey().shape(number).bottom();
        double fill = subject.survey().fill(number).bottom();
        return Median.nearestZero(
                shape, Math.min(fill, shape - subject.atlas().info().outline()));
    }

    /** A pixel is within hinting's power, and at a large size so is a designer's rounded foot. */
    private static double tolerance(Case subject) {
        return Math.max(1.5, subject.atlas().lineHeight() / 50);
    }

    private static Outcome judge(Case subject, double measured, int example) {
        if (Math.abs(measured) < tolerance(subject)) {
            return Outcome.PASSED;
        }
        double shift = Math.rint(measured);
        String amount = Case.pixels(Math.abs(shift));
        String message = "Every glyph sits %s %s %s%s."
                .formatted(
                        amount,
                        shift > 0 ? "below" : "above",
                        subject.match() == null ? "the baseline" : "where the font has it",
                        coincidence(subject.atlas(), shift));
        boolean doubtful = subject.match() == null && mayBeDesigned(subject.atlas(), shift);
        String advice = doubtful
                ? "Some typefaces are drawn so; check against the source font before moving the glyphs."
                : (shift > 0 ? "Take " + amount + " off" : "Add " + amount + " to") + " every yoffset.";
        Box shape = subject.survey().shape(example);
        Box gap = new Box(shape.left(), Math.min(0, shift), shape.right(), Math.max(0, shift));
        return subject.everywhere(Rule.BASELINE_SHIFT, doubtful ? Severity.NOTE : Severity.WARNING, message, advice)
                .measuring("shift", shift)
                .seen(new Evidence.InGlyph(example, List.of(gap.pixels())))
                .curedBy(new Fix.Rewrite(
                        "Move the glyphs " + amount + (shift > 0 ? " up" : " down"),
                        _ -> Rewrites.eachGlyph(
                                subject.atlas(),
                                glyph ->
                                        glyph.withMetrics(glyph.xOffset(), glyph.yOffset() - shift, glyph.advance()))));
    }

    /**
     * Asian and brush faces lift their Latin letters off the baseline, or lower them a little. A generator's mistake differs in that it moves
     * the space too, or equals one of the generator's own numbers.
     */
    private static boolean mayBeDesigned(Atlas atlas, double shift) {
        AtlasGlyph space = atlas.glyph(' ');
        boolean spaceMoved = space != null && space.yOffset() - atlas.base() == shift;
        boolean spaceStayed = space != null && space.yOffset() == atlas.base();
        boolean small = shift < 0 ? -shift < atlas.lineHeight() / 4 : spaceStayed && shift < atlas.lineHeight() / 14;
        return small && !spaceMoved && coincidence(atlas, shift).isEmpty();
    }

    private static String coincidence(Atlas atlas, double shift) {
        Padding padding = atlas.info().padding();
        double size = Math.abs(shift);
        if (Math.abs(shift + atlas.base()) <= 1) {
            return ", the same as base: yoffset is measured from the baseline, not from the line's top";
        } else if (size == padding.up()) {
            return ", the same as the top padding";
        } else if (size == padding.down()) {
            return ", the same as the bottom padding";
        } else if (size == padding.up() + padding.down()) {
            return ", the same as the top and bottom padding together";
        }
        return size == atlas.info().outline() ? ", the same as the outline's width" : "";
    }
}
