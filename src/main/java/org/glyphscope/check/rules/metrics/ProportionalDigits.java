package org.glyphscope.check.rules.metrics;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.MetricCures;
import org.glyphscope.check.measure.Box;
import org.glyphscope.words.Words;

/** Digits of different widths, which make a counter or a clock wobble. */
public final class ProportionalDigits {
    /** In pixels. Rounding alone can make one. */
    private static final double LEAST_DIFFERENCE = 1.5;

    /** Of the widest digit. Fonts with proportional digits are nearly all above it. */
    private static final double NOTICED = 0.15;

    private ProportionalDigits() {}

    public static RuleResult check(RuleContext context) {
        List<Integer> digits = byAdvance(context.atlas());
        if (digits.isEmpty()) {
            return RuleResult.PASSED;
        }
        AtlasGlyph narrow = context.glyph(digits.getFirst());
        AtlasGlyph wide = context.glyph(digits.getLast());
        double difference = wide.advance() - narrow.advance();
        if (narrow.advance() <= 0 || difference < Math.max(LEAST_DIFFERENCE, NOTICED * wide.advance())) {
            return RuleResult.PASSED;
        }
        String message = "The digits advance by %s to %s, from %s to %s, so a counter or a clock wobbles as it runs."
                .formatted(
                        Words.number(narrow.advance(), 1),
                        RuleContext.pixels(wide.advance()),
                        narrow.quoted(),
                        wide.quoted());
        Box lacking = new Box(
                narrow.advance(), context.survey().quad(digits.getFirst()).top(), wide.advance(), 0);
        Finding finding = Finding.of(
                        Rule.PROPORTIONAL_DIGITS,
                        Severity.NOTE,
                        message,
                        "For numbers that change, use the font's tabular figures (tnum), or give every digit an advance of "
                                + RuleContext.pixels(wide.advance()) + ".")
                .about(digits)
                .measuring("narrowest", narrow.advance())
                .measuring(MetricCures.WIDEST, wide.advance())
                .seen(new Evidence.InGlyph(digits.getFirst(), List.of(lacking.pixels())))
                .shownBy(counter(narrow) + "\n" + counter(wide));
        return MetricCures.offered(
                context,
                finding,
                "Make the digits one width",
                Effect.on(digits, Aspect.ADVANCE, Aspect.PLACE, Aspect.KERNING));
    }

    /** Whether a glyph is one of ten digits that all have the same advance, which may be on purpose not the font's. */
    static boolean isTabular(Atlas atlas, int number) {
        int codePoint = atlas.glyphs().get(number).codePoint();
        if (codePoint < '0' || codePoint > '9') {
            return false;
        }
        List<Integer> digits = byAdvance(atlas);
        return !digits.isEmpty()
                && atlas.glyphs().get(digits.getFirst()).advance()
                        == atlas.glyphs().get(digits.getLast()).advance();
    }

    /** The numbers of 0 to 9, narrowest first; none unless the atlas has all ten. */
    private static List<Integer> byAdvance(Atlas atlas) {
        List<Integer> digits = IntStream.rangeClosed('0', '9')
                .map(atlas::numberOf)
                .filter(number ->
                        number != Atlas.ABSENT && !atlas.glyphs().get(number).isEmpty())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        number -> atlas.glyphs().get(number).advance()))
                .toList();
        return digits.size() == 10 ? digits : List.of();
    }

    private static String counter(AtlasGlyph digit) {
        return Character.toString(digit.codePoint()).repeat(4) + "0";
    }
}
