package org.glyphscope.check.match;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.EdgeShift;
import org.glyphscope.check.measure.GlyphMove;
import org.glyphscope.statistics.Median;
import org.glyphscope.statistics.Sample;

/**
 * Finds the glyphs that are not where their font has them. What a stroke, a shadow, padding or a shifted baseline does
 * to every glyph is left out.
 */
public final class FontOutliers {
    private static final int SAMPLED_GLYPHS = 64;
    private static final int WEIGHED_GLYPHS = 16;

    /** Above this unlikeness, the atlas's glyph is another design than the font's, and may well belong elsewhere. */
    private static final double OTHER_DESIGN = 0.25;

    /** Up to this, the two have the very same pixels, so that no hinter explains a move of even one. */
    private static final double IDENTICAL = 0.003;

    /** Of the em: the least move that is seen. */
    private static final double NOTICED = 1 / 40.0;

    private final AtlasSurvey survey;
    private final FontMatch match;
    private final List<GlyphPair> pairs;
    private final Box commonEdges;
    private final double commonAdvance;

    /** In pixels: a move that another rasterizer would not make. */
    private final double sure;

    private FontOutliers(AtlasSurvey survey, FontMatch match) {
        this.survey = survey;
        this.match = match;
        pairs = match.pairs().stream().filter(GlyphPair::isInked).toList();
        List<GlyphPair> sample = Sample.evenly(pairs, SAMPLED_GLYPHS);
        commonEdges = Box.median(sample.stream()
                .map(pair -> pair.atlasShape().minus(pair.fontShape()))
                .toList());
        commonAdvance = Median.of(sample.stream()
                .mapToDouble(pair -> pair.advanceError(glyph(pair).advance())));
        sure = 1.5 + match.font().emPixels() / 100;
    }

    public static Stream<GlyphMove> in(AtlasSurvey survey, FontMatch match) {
        return new FontOutliers(survey, match).moves();
    }

    private Stream<GlyphMove> moves() {
        List<GlyphPair> suspects =
                pairs.stream().filter(pair -> byEdges(pair, 1).length() > 0).toList();
        if (suspects.isEmpty()) {
            return Stream.empty();
        }
        // Each version of a font has its own place for its signs, and shows itself by a few other shapes or advances.
        boolean sameVersion = match.faithful()
                && pairs.stream()
                        .allMatch(pair ->
                                hasTheFontsSize(pair) && (pair.bitmap().advance() == 0 || respacing(pair) <= sure));
        List<GlyphMove> centres = Sample.evenly(pairs, WEIGHED_GLYPHS).stream()
                .map(pair -> Likeness.centreOffset(survey, pair))
                .toList();
        double right = Median.of(centres.stream().mapToDouble(GlyphMove::right));
        double down = Median.of(centres.stream().mapToDouble(GlyphMove::down));
        // Each platform has its own place for a combining mark.
        return suspects.stream()
                .filter(pair -> Character.getType(glyph(pair).codePoint()) != Character.NON_SPACING_MARK)
                .filter(pair -> sameVersion || isLetter(pair))
                .flatMap(pair -> confirmed(pair, right, down).stream())
                .filter(move -> move.length() > 0);
    }

    /** The two offsets are those that the centres of ink have in common. */
    private Optional<GlyphMove> confirmed(GlyphPair pair, double commonRight, double commonDown) {
        double unlikeness = Likeness.of(survey, List.of(pair)).unlikeness();
        if (isLetter(pair) && match.exact() && unlikeness <= IDENTICAL) {
            return Optional.of(byEdges(pair, Math.clamp(NOTICED * match.font().emPixels(), 1, sure)));
        }
        if (unlikeness > OTHER_DESIGN || pair.isFaint()) {
            return Optional.empty();
        }
        if (!survey.isBare()) {
            return Optional.of(byEdges(pair, sure));
        }
        // An edge is known only to a pixel. Where no stroke or shadow pulls at it, the centre of ink is finer.
        GlyphMove edges = byEdges(pair, 1);
        GlyphMove centre = Likeness.centreOffset(survey, pair);
        return Optional.of(new GlyphMove(
                pair.number(),
                agreed(edges.right(), centre.right() - commonRight),
                agreed(edges.down(), centre.down() - commonDown)));
    }

    private double agreed(double byEdges, double byCentre) {
        return byEdges * byCentre > 0 && Math.abs(byEdges) > 1 && Math.abs(byCentre) >= sure ? Math.rint(byCentre) : 0;
    }

    private GlyphMove byEdges(GlyphPair pair, double least) {
        Box off = pair.atlasShape().minus(pair.fontShape()).minus(commonEdges);
        // A glyph that was given another advance is meant to sit elsewhere in it.
        return new GlyphMove(
                pair.number(),
                respacing(pair) >= 1 ? 0 : EdgeShift.across(off).move(least, sure),
                EdgeShift.down(off).move(least, sure));
    }

    private boolean hasTheFontsSize(GlyphPair pair) {
        return pair.isFaint()
                || Math.max(
                                Math.abs(pair.extraWidth() - commonEdges.width()),
                                Math.abs(pair.extraHeight() - commonEdges.height()))
                        <= sure + 1;
    }

    private double respacing(GlyphPair pair) {
        return Math.abs(pair.advanceError(glyph(pair).advance()) - commonAdvance);
    }

    private boolean isLetter(GlyphPair pair) {
        int codePoint = glyph(pair).codePoint();
        return Character.isLetterOrDigit(codePoint) && Character.getType(codePoint) != Character.MODIFIER_LETTER;
    }

    private AtlasGlyph glyph(GlyphPair pair) {
        return survey.atlas().glyphs().get(pair.number());
    }
}
