package org.glyphscope.check.rules.metrics;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Padding;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.measure.Box;
import org.glyphscope.engine.Engine;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.statistics.Median;
import org.glyphscope.words.Words;

/** Glyphs that all sit above or below {@code base}: against the font if there is one, else by their flat feet. Either may be wrong. */
public final class BaselineShift {
    /** Latin, Greek and Cyrillic letters that stand on the baseline with no overshoot. */
    private static final String FLAT_FOOTED = "HELTIFBDZPmnhirxzlΗΕΠΤНЕПТГ";

    private static final int FEWEST_LETTERS = 3;

    /** The share of the line that is above the baseline in a typical typeface. */
    private static final double USUAL_BASE = 0.79;

    /** The least share of the line by which text looks high or low. */
    private static final double NOTICED_SHIFT = 0.04;

    private BaselineShift() {}

    public static RuleResult check(RuleContext context) {

        List<Integer> letters = FLAT_FOOTED
                .codePoints()
                .map(context.atlas()::numberOf)
                .filter(number -> number != Atlas.ABSENT
                        && !context.survey().shape(number).isEmpty())
                .boxed()
                .toList();
        FontMatch match = context.match();
        if (match != null) {
            return judge(context, match.shift(), letters.isEmpty() ? match.example() : letters.getFirst());
        }
        double[] drops =
                letters.stream().mapToDouble(number -> drop(context, number)).toArray();
        double shift = Median.of(Arrays.stream(drops));
        long agreeing = Arrays.stream(drops)
                .filter(drop -> Math.abs(drop - shift) < tolerance(context))
                .count();
        return agreeing < FEWEST_LETTERS || agreeing < 0.7 * drops.length
                ? new NotChecked(
                        Rule.BASELINE_SHIFT,
                        NotChecked.Reason.of(
                                "needs flat-footed letters such as H and E, or the source font", FontSettings.FONT))
                : judge(context, shift, letters.getFirst());
    }

    /** An edge stroke or a shadow belongs below the baseline, so the letter is sound if it crosses there. */
    private static double drop(RuleContext context, int number) {
        double shape = context.survey().shape(number).bottom();
        double fill = context.survey().fill(number).bottom();
        return Median.nearestZero(
                shape, Math.min(fill, shape - context.atlas().info().outline()));
    }

    /** A pixel is within hinting's power, and at a large size so is a designer's rounded foot. */
    private static double tolerance(RuleContext context) {
        return Math.max(1.5, context.atlas().lineHeight() / 50);
    }

    private static RuleResult judge(RuleContext context, double measured, int example) {
        if (Math.abs(measured) < tolerance(context)) {
            return RuleResult.PASSED;
        }
        double shift = Math.rint(measured);
        String amount = RuleContext.pixels(Math.abs(shift));
        Atlas atlas = context.atlas();
        boolean baseIsWrong = isBaseWrong(context, shift);
        String base = Words.number(atlas.base() + shift);
        String where = "Every glyph sits " + amount + (shift > 0 ? " below " : " above ");
        String message = baseIsWrong
                ? where + "base=" + Words.number(atlas.base())
                        + " and yet in its line, so this text is out of step with whatever is aligned to its baseline."
                : where + (context.match() == null ? "the baseline" : "where the font has it")
                        + coincidence(atlas, shift) + ".";
        boolean doubtful = context.match() == null && (mayBeDesigned(atlas, shift) || mayBeDecoration(context, shift));
        String advice = baseIsWrong
                ? "Set base to " + base + ", and leave the glyphs."
                : (shift > 0 ? "Take " + amount + " off" : "Add " + amount + " to") + " every yoffset.";
        Fix fix = baseIsWrong
                ? new Fix.EditAtlas(
                        "Set base to " + base,
                        Effect.everywhere(Aspect.LINE),
                        _ -> atlas.withBase(atlas.base() + shift))
                : new Fix.EditAtlas(
                        "Move the glyphs " + amount + (shift > 0 ? " up" : " down"),
                        Effect.everywhere(Aspect.PLACE),
                        _ -> AtlasEdits.eachGlyph(atlas, glyph -> AtlasEdits.moved(glyph, 0, -shift)));
        Box shape = context.survey().shape(example);
        Box gap = new Box(shape.left(), Math.min(0, shift), shape.right(), Math.max(0, shift));
        Finding finding = context.everywhere(
                        Rule.BASELINE_SHIFT,
                        doubtful ? Severity.NOTE : Severity.WARNING,
                        message,
                        doubtful
                                ? "Some typefaces are drawn so; check against the source font before changing anything."
                                : advice)
                .measuring("shift", shift)
                .seen(new Evidence.InGlyph(example, List.of(gap.pixels())))
                .withFix(fix);
        if (doubtful) {
            return finding;
        }
        if (baseIsWrong) {
            return context.inEngines(Engine::placesTextByBase, finding);
        }
        // Without the font, so small a shift may also be the error of measuring a soft or round foot.
        return context.match() == null && Math.abs(shift) <= 2 && Math.abs(shift) < NOTICED_SHIFT * atlas.lineHeight()
                ? finding.unseen("That is too little of the line to notice.")
                : finding;
    }

    /**
     * Whether the glyphs are in place and {@code base} is not, as when a generator writes one value for every font. The
     * font's ascent tells if it is known, then which of the two keeps the letters in their line, then the generator's own
     * numbers, and last which baseline is nearer to where typefaces have it.
     */
    private static boolean isBaseWrong(RuleContext context, double shift) {
        Atlas atlas = context.atlas();
        double moved = overhang(context, shift) - overhang(context, 0);
        FontMatch match = context.match();
        // Whole cells that start at the line's top have no offset to be wrong.
        boolean cells = atlas.letters().allMatch(number -> context.glyph(number).yOffset() == 0);
        if (moved > 1 || cells) {
            return true;
        }
        if (match != null && match.isAscent(atlas.base()) != match.isAscent(atlas.base() + shift)) {
            return !match.isAscent(atlas.base());
        }
        if (moved < -1 || !coincidence(atlas, shift).isEmpty()) {
            return false;
        }
        double usual = USUAL_BASE * atlas.lineHeight();
        return Math.abs(atlas.base() + shift - usual) < Math.abs(atlas.base() - usual);
    }

    /** How far the letters reach above and below their line together, once they are raised by some pixels. */
    private static double overhang(RuleContext context, double raised) {
        Atlas atlas = context.atlas();
        Box line = new Box(0, -atlas.base(), 0, atlas.lineHeight() - atlas.base()).moved(0, raised);
        List<Box> shapes = atlas.letters()
                .mapToObj(context.survey()::shape)
                .filter(shape -> !shape.isEmpty())
                .toList();
        return shapes.stream()
                        .mapToDouble(shape -> Math.max(0, line.top() - shape.top()))
                        .max()
                        .orElse(0)
                + shapes.stream()
                        .mapToDouble(shape -> Math.max(0, shape.bottom() - line.bottom()))
                        .max()
                        .orElse(0);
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

    /** An emboss or a soft shadow reaches a little below the letters, and cannot be told from them. */
    private static boolean mayBeDecoration(RuleContext context, double shift) {
        return !context.survey().isBare()
                && shift > 0
                && shift < context.atlas().lineHeight() / 10
                && coincidence(context.atlas(), shift).isEmpty();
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
