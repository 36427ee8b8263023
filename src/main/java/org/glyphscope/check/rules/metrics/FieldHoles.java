package org.glyphscope.check.rules.metrics;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.Redraw;
import org.glyphscope.check.match.FieldComparison;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.GlyphPair;
import org.glyphscope.check.measure.Spots;
import org.glyphscope.statistics.Sample;
import org.glyphscope.words.Words;

/** A distance field that is outside where the font is filled, as a generator leaves it where contours overlap. */
public final class FieldHoles {
    /** The rest are compared only if one of these has a hole. */
    private static final int SAMPLED_GLYPHS = 128;

    private static final int MOST_NAMED = 8;

    private FieldHoles() {}

    public static RuleResult check(RuleContext context) {
        if (!context.atlas().isDistanceField()) {
            return RuleResult.PASSED;
        }
        FontMatch match = context.match();
        if (match == null) {
            return context.withoutFont(Rule.FIELD_HOLES);
        }
        if (!hasOutlines(match)) {
            return RuleResult.PASSED;
        }
        List<GlyphPair> sample = Stream.concat(
                        match.pairs().stream().limit(SAMPLED_GLYPHS),
                        Sample.evenly(match.pairs(), SAMPLED_GLYPHS).stream())
                .distinct()
                .toList();
        Map<Integer, Spots> sampled = FieldComparison.holes(context.survey(), match, sample, context.job());
        if (sampled.isEmpty()) {
            return RuleResult.PASSED;
        }
        Map<Integer, Spots> holes = sample.size() == match.pairs().size()
                ? sampled
                : FieldComparison.holes(context.survey(), match, match.pairs(), context.job());
        List<Map.Entry<Integer, Spots>> worstFirst = holes.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().pixels()))
                .toList();
        List<Integer> glyphs = worstFirst.stream().map(Map.Entry::getKey).toList();
        Spots worst = worstFirst.getFirst().getValue();
        String message =
                "The field has holes where the font is filled, in %s: %s. The worst has %s on the wrong side of the edge."
                        .formatted(
                                Words.count(glyphs.size(), "glyph"),
                                Words.some(glyphs, MOST_NAMED, context::name),
                                Words.count(worst.pixels(), "texel"));
        return Finding.of(
                        Rule.FIELD_HOLES,
                        Severity.WARNING,
                        message,
                        "Remove the font's overlaps before the field is made, or use a generator that fills by the non-zero rule.")
                .about(glyphs)
                .measuring("glyphs", glyphs.size())
                .measuring("texels", worst.pixels())
                .seen(new Evidence.InGlyph(glyphs.getFirst(), worst.boxes()))
                .withFix(Redraw.of(context, "Redraw from the font", glyphs, List.of()));
    }

    private static boolean hasOutlines(FontMatch match) {
        int glyphIndex = match.pairs().stream()
                .filter(GlyphPair::isInked)
                .mapToInt(pair -> pair.bitmap().glyphIndex())
                .findFirst()
                .orElse(0);
        return !match.font().outline(glyphIndex, false).contours().isEmpty();
    }
}
