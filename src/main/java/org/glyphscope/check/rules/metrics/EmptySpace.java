package org.glyphscope.check.rules.metrics;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.measure.LetterGroup;
import org.glyphscope.statistics.Median;

/** A space that does not move the pen, which needs no font to be seen. */
public final class EmptySpace {
    /** As a share of a letter's advance. The narrowest spaces of real fonts are over a fifth. */
    private static final double NO_WIDTH = 0.1;

    private static final String SAMPLE = "no room at all";

    private EmptySpace() {}

    public static RuleResult check(RuleContext context) {
        Atlas atlas = context.atlas();
        int space = atlas.numberOf(' ');
        LetterGroup letters = LetterGroup.anyLetters(context.survey()).orElse(null);
        if (space == Atlas.ABSENT || letters == null) {
            return RuleResult.PASSED;
        }
        double usual = Median.of(letters.numbers().stream()
                .mapToDouble(number -> context.glyph(number).advance()));
        double advance = context.glyph(space).advance();
        if (usual <= 0 || advance > NO_WIDTH * usual) {
            return RuleResult.PASSED;
        }
        double width = properWidth(context, usual);
        boolean latin = SAMPLE.chars().allMatch(letter -> atlas.glyph(letter) != null);
        return Finding.of(
                        Rule.ADVANCE_MISMATCH,
                        Severity.WARNING,
                        "The space has an advance of " + RuleContext.pixels(advance) + ", so words run together.",
                        "Give it an advance, such as " + RuleContext.pixels(width)
                                + ". A generator that skips glyphs with no ink loses it.")
                .about(List.of(space))
                .measuring("glyphs", 1)
                .measuring("spaceAdvance", advance)
                .seen(context.records(record -> context.conditions().characterOf(record) == ' '))
                .shownBy(latin ? SAMPLE : letters.text(3) + " " + letters.text(3))
                .withFix(
                        context.hasOutlines()
                                ? null
                                : new Fix.EditAtlas(
                                        "Make the space " + RuleContext.pixels(width) + " wide",
                                        Effect.on(List.of(space), Aspect.ADVANCE),
                                        _ -> AtlasEdits.someGlyphs(
                                                atlas,
                                                List.of(space),
                                                glyph -> glyph.withMetrics(glyph.xOffset(), glyph.yOffset(), width))));
    }

    /** The font's own, or else that of the full stop, which most typefaces match and a monospaced one always does. */
    private static double properWidth(RuleContext context, double letter) {
        FontMatch match = context.match();
        DoubleStream fromFont = Stream.ofNullable(match)
                .filter(FontMatch::faithful)
                .map(FontMatch::font)
                .filter(font -> font.glyphIndex(' ') != 0)
                .mapToDouble(font -> font.glyph(font.glyphIndex(' ')).metrics().cellIncX());
        return DoubleStream.concat(
                        fromFont, Stream.ofNullable(context.atlas().glyph('.')).mapToDouble(AtlasGlyph::advance))
                .filter(width -> width > NO_WIDTH * letter)
                .findFirst()
                .orElse(Math.ceil(letter / 2));
    }
}
