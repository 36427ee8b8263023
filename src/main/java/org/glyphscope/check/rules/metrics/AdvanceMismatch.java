package org.glyphscope.check.rules.metrics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.GlyphPair;
import org.glyphscope.check.measure.Box;
import org.glyphscope.statistics.Median;
import org.glyphscope.words.Words;

/** Advances that are not the font's. */
public final class AdvanceMismatch {
    private static final String ADVICE = "Use gmCellIncX or the font's advance, not the bitmap's width.";
    private static final int FEWEST_GLYPHS = 20;

    private AdvanceMismatch() {}

    public static RuleResult check(RuleContext context) {

        List<Integer> boxWide = boxWide(context);
        FontMatch match = context.match();
        if (match == null) {
            if (!boxWide.isEmpty()) {
                return finding(
                        "Each advance is just its rectangle's width, with no room for the side bearings, so letters touch.",
                        ADVICE,
                        boxWide);
            }
            return EmptySpace.check(context) instanceof Finding space
                    ? space
                    : context.withoutFont(Rule.ADVANCE_MISMATCH);
        }
        // Each platform has its own idea of a combining mark's advance.
        List<GlyphPair> pairs = match.pairs().stream()
                .filter(pair ->
                        Character.getType(context.glyph(pair.number()).codePoint()) != Character.NON_SPACING_MARK)
                .filter(pair -> !isOtherPicture(match, pair) && !isMadeTabular(context, match, pair))
                .toList();
        double allowance = allowance(context, match, pairs);
        ToDoubleFunction<GlyphPair> error =
                pair -> pair.advanceError(context.glyph(pair.number()).advance() - allowance);
        double tolerance = boxWide.isEmpty() ? 1.5 + match.font().emPixels() / 100 : 0.5;
        List<GlyphPair> wrong = pairs.stream()
                .filter(pair -> Math.abs(error.applyAsDouble(pair)) > tolerance)
                .sorted(Comparator.comparingDouble(pair -> -Math.abs(error.applyAsDouble(pair))))
                .toList();
        if (wrong.size() == 1 && EmptySpace.check(context) instanceof Finding space) {
            return space;
        }
        return wrong.isEmpty() ? RuleResult.PASSED : againstFont(context, wrong, allowance, !boxWide.isEmpty());
    }

    /** An icon or a fallback font's letter may stand under a character that the font has too. */
    private static boolean isOtherPicture(FontMatch match, GlyphPair pair) {
        double tolerance = 2 + match.font().emPixels() / 6;
        return pair.isInked() && Math.abs(pair.extraWidth() - match.growth()) > tolerance;
    }

    /** Digits are often given one advance on purpose, where the font's are proportional. */
    private static boolean isMadeTabular(RuleContext context, FontMatch match, GlyphPair pair) {
        return ProportionalDigits.isTabular(context.atlas(), pair.number())
                && match.font().font().info().hasProportionalDigits();
    }

    /** What a stroke or padding adds to every advance, as generators mean it to. */
    private static double allowance(RuleContext context, FontMatch match, List<GlyphPair> pairs) {
        double common = Median.of(pairs.stream()
                .mapToDouble(
                        pair -> pair.advanceError(context.glyph(pair.number()).advance())));
        AtlasInfo info = context.atlas().info();
        double explained =
                info.padding().left() + info.padding().right() + Math.max(2 * info.outline(), match.growth());
        return common >= 1 && common <= explained + 1 ? Math.rint(common) : 0;
    }

    /** The glyphs whose advance is their width, if nearly all are and the rectangles are not simply whole cells. */
    private static List<Integer> boxWide(RuleContext context) {
        List<Integer> inked = context.inked();
        List<Integer> same = inked.stream()
                .filter(number ->
                        context.glyph(number).advance() == context.glyph(number).width())
                .toList();
        List<Double> offsets =
                same.stream().map(number -> context.glyph(number).xOffset()).toList();
        boolean tightBoxes = offsets.stream().filter(offset -> offset != 0).count() > same.size() / 5
                && offsets.stream().distinct().count() > 1;
        return same.size() >= FEWEST_GLYPHS && same.size() > 0.9 * inked.size() && tightBoxes ? same : List.of();
    }

    private static Finding againstFont(RuleContext context, List<GlyphPair> wrong, double allowance, boolean boxWide) {
        GlyphPair worst = wrong.getFirst();
        double advance = context.glyph(worst.number()).advance();
        int expected = worst.bitmap().metrics().cellIncX();
        String message = "%s not the font's%s; the worst is %s, at %s where the font has %s."
                .formatted(
                        Words.count(wrong.size(), "advance") + (wrong.size() == 1 ? " is" : " are"),
                        boxWide ? " but the black box's width" : "",
                        context.name(worst.number()),
                        RuleContext.pixels(advance),
                        RuleContext.pixels(expected));
        Box span = new Box(Math.min(advance, expected), -context.atlas().base() / 2, Math.max(advance, expected), 0);
        return finding(
                        message,
                        boxWide ? ADVICE : "Take the advances from the font at the size of the bitmaps.",
                        wrong.stream().map(GlyphPair::number).toList())
                .measuring("worstDifference", advance - expected)
                .seen(new Evidence.InGlyph(worst.number(), List.of(span.pixels())))
                .withFix(context.fromFont(new Fix.EditAtlas(
                        "Restore the advances",
                        Effect.on(wrong.stream().map(GlyphPair::number).toList(), Aspect.ADVANCE),
                        _ -> restored(context.atlas(), wrong, allowance))));
    }

    private static Finding finding(String message, String advice, List<Integer> glyphs) {
        return Finding.of(Rule.ADVANCE_MISMATCH, Severity.WARNING, message, advice)
                .about(glyphs)
                .measuring("glyphs", glyphs.size())
                .seen(Evidence.InText.WHOLE)
                .shownBy(glyphs.size() > FEWEST_GLYPHS ? Finding.ANY_TEXT : "");
    }

    private static Atlas restored(Atlas atlas, List<GlyphPair> wrong, double allowance) {
        List<AtlasGlyph> glyphs = new ArrayList<>(atlas.glyphs());
        for (GlyphPair pair : wrong) {
            AtlasGlyph glyph = glyphs.get(pair.number());
            double advance = pair.bitmap().metrics().cellIncX() + allowance;
            glyphs.set(pair.number(), glyph.withMetrics(glyph.xOffset(), glyph.yOffset(), advance));
        }
        return atlas.withGlyphs(glyphs);
    }
}
