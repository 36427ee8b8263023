package org.glyphscope.check.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.Style;
import org.glyphscope.job.Job;
import org.glyphscope.statistics.Median;
import org.glyphscope.statistics.Sample;
import org.jspecify.annotations.Nullable;

/**
 * The size and hinting at which a font comes closest to an atlas.
 *
 * @param meaning what the atlas's declared size turned out to be, such as "the em"; empty when it is nothing known
 * @param sample the glyphs by which it was judged
 * @param error the mean difference per glyph, in pixels, which is how sizes are ranked
 */
record FontSizing(ScaledFont font, String meaning, List<GlyphPair> sample, double error) {
    private static final int SAMPLED_GLYPHS = 32;
    private static final double PROBE_EM = 64;
    /** A size further than this ratio from the measured one is not worth rendering. */
    private static final double PLAUSIBLE = 1.3;
    /** In pixels. A larger difference counts as this, so that a fault in one measure cannot outvote the others. */
    private static final double WORST = 1.5;

    /** An error below this leaves nothing for another way of rasterizing to explain. */
    private static final double EXACT = 0.01;

    private record Candidate(double em, String meaning) {}

    /** Null when the atlas has no glyph that the font has too. */
    static @Nullable FontSizing find(AtlasSurvey survey, Font font, List<Integer> shared, Job job) {
        List<Integer> numbers = sampleOf(survey, shared);
        List<Candidate> sizes = sizes(survey, font, numbers, job);
        FontSizing best = null;
        for (UnaryOperator<Rendering> variant : variants(survey, font)) {
            for (Candidate size : sizes) {
                FontSizing tried =
                        judge(survey, font.scaled(variant.apply(plain(font, size.em))), size.meaning, numbers, job);
                best = best == null || tried.error < best.error ? tried : best;
            }
            if (best != null && best.error < EXACT) {
                break;
            }
        }
        return best;
    }

    /** The font, unhinted, at the size that its ink suggests; null when the atlas has none of its glyphs. */
    static @Nullable ScaledFont roughly(AtlasSurvey survey, Font font, List<Integer> shared, Job job) {
        ScaledFont large = font.scaled(plain(font, PROBE_EM).withHinting(Hinting.NONE));
        double em = emByInk(large, inked(GlyphPair.all(survey, large, sampleOf(survey, shared), job)));
        return isUsable(em) ? font.scaled(large.rendering().withSize(new FontSize.Em(em))) : null;
    }

    private static List<Integer> sampleOf(AtlasSurvey survey, List<Integer> shared) {
        List<Integer> letters = shared.stream()
                .filter(number -> isPlainLetter(survey.atlas().glyphs().get(number)))
                .toList();
        return Sample.evenly(letters.size() < 8 ? shared : letters, SAMPLED_GLYPHS);
    }

    /** The declared and the measured sizes that are worth rendering. */
    private static List<Candidate> sizes(AtlasSurvey survey, Font font, List<Integer> numbers, Job job) {
        ScaledFont large = font.scaled(plain(font, PROBE_EM).withHinting(Hinting.NONE));
        List<GlyphPair> probe = inked(GlyphPair.all(survey, large, numbers, job));
        double byInk = emByInk(large, probe);
        double byAdvance = large.emPixels()
                * Median.of(probe.stream()
                        .mapToDouble(pair -> advance(survey, pair)
                                / Math.max(1, pair.bitmap().advance())));
        List<Candidate> candidates = declared(survey.atlas(), font.info());
        DoubleStream.of(Math.rint(byInk), Math.rint(byAdvance), byInk, byAdvance)
                .forEach(em -> candidates.add(new Candidate(em, "")));
        // A stroke makes the ink larger, and often the advances too.
        double stroke = strokeGrowth(survey);
        double withinStroke = large.emPixels() * Median.of(probe.stream().mapToDouble(pair -> pair.sizeRatio(stroke)));
        Set<Long> tried = new HashSet<>();
        return candidates.stream()
                .filter(each -> each.em < Math.max(byInk, byAdvance) * PLAUSIBLE
                        && each.em > Math.min(withinStroke, byAdvance) / PLAUSIBLE)
                .filter(each -> isUsable(each.em) && tried.add(Math.round(each.em * 16)))
                .toList();
    }

    private static double emByInk(ScaledFont large, List<GlyphPair> probe) {
        return large.emPixels() * Median.of(probe.stream().mapToDouble(pair -> pair.sizeRatio(0)));
    }

    private static boolean isUsable(double em) {
        return em >= 1 && em <= Limit.PIXEL_SIZE.most();
    }

    /** The ways in which a generator may have rasterized the font, likeliest first. */
    private static List<UnaryOperator<Rendering>> variants(AtlasSurvey survey, Font font) {
        List<UnaryOperator<Rendering>> variants = new ArrayList<>();
        for (Style style : styles(survey.atlas().info(), font.info())) {
            UnaryOperator<Rendering> styled =
                    plain -> (font.info().hasColor() ? plain : plain.withRaster(survey.raster())).withStyle(style);
            for (Hinting hinting : List.of(Hinting.NORMAL, Hinting.LIGHT, Hinting.NONE)) {
                variants.add(plain -> styled.apply(plain).withHinting(hinting));
            }
            if (!font.info().hasColor() && !survey.atlas().isDistanceField()) {
                variants.add(plain -> styled.apply(plain).withRasterizer(Rasterizer.GDI));
            }
        }
        return variants;
    }

    /** A generator makes up a style that the descriptor names and the font lacks. */
    private static List<Style> styles(AtlasInfo declared, FontInfo font) {
        Style synthetic = new Style(declared.bold() && !font.isBold(), declared.italic() && !font.isItalic(), 0);
        return Stream.of(Style.PLAIN, synthetic).distinct().toList();
    }

    /** How much taller the atlas's glyphs are than the font's, as an edge stroke or a shadow makes them. */
    double extraHeight() {
        return Median.of(sample.stream().mapToDouble(GlyphPair::extraHeight));
    }

    /** Whether ink too faint to count as a glyph's shape spreads well beyond the font's glyphs. */
    boolean hasGlow(AtlasSurvey survey) {
        return Median.of(sample.stream()
                        .mapToDouble(pair ->
                                survey.coverage(pair.number()).inkBounds(0).height()
                                        - pair.bitmap().height()))
                >= 4;
    }

    /** What the atlas adds to the font's advances, by the median. */
    double extraAdvance(AtlasSurvey survey) {
        return Median.of(sample.stream().mapToDouble(pair -> pair.advanceError(advance(survey, pair))));
    }

    /** How far an advance is from the font's and that extra, on average. */
    double advanceScatter(AtlasSurvey survey) {
        double extra = extraAdvance(survey);
        return sample.stream()
                .mapToDouble(pair -> Math.abs(pair.advanceError(advance(survey, pair)) - extra))
                .average()
                .orElse(0);
    }

    /** How much wider the atlas's glyphs are than the font's, as an edge stroke or a synthetic bold makes them. */
    double growth() {
        return Median.of(sample.stream().mapToDouble(GlyphPair::extraWidth));
    }

    /** Whether most glyphs have the font's proportions, or nearly all where the atlas names some other face. */
    boolean fits(AtlasSurvey survey) {
        double tolerance = 1 + font.emPixels() / 48;
        double wider = growth();
        double taller = extraHeight();
        long close = sample.stream()
                .filter(pair -> Math.abs(pair.extraWidth() - wider) <= tolerance
                        && Math.abs(pair.extraHeight() - taller) <= tolerance)
                .count();
        boolean namesake = letters(survey.atlas().info().face())
                .contains(letters(font.font().info().family()));
        return Math.max((double) close / sample.size(), sameRectangles(survey, sample)) >= (namesake ? 0.6 : 0.9);
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
    }

    private static boolean isPlainLetter(AtlasGlyph glyph) {
        return glyph.codePoint() >= 0 && glyph.codePoint() < 128 && Character.isLetterOrDigit(glyph.codePoint());
    }

    /** Each em that the declared size could mean, likeliest first. */
    private static List<Candidate> declared(Atlas atlas, FontInfo font) {
        double size = Math.abs(atlas.info().size());
        List<Candidate> candidates = new ArrayList<>(List.of(new Candidate(size, FontMatch.EM)));
        for (FontInfo.Verticals table : font.verticals().reversed()) {
            double em = size * font.unitsPerEm() / table.height();
            String meaning = "a cell height (" + table.table() + " ascent plus descent)";
            DoubleStream.of(Math.rint(em), Math.floor(em), em)
                    .forEach(each -> candidates.add(new Candidate(each, meaning)));
        }
        DoubleStream.of(Math.rint(size * 96 / 72), size * 96 / 72)
                .forEach(each -> candidates.add(new Candidate(each, "points at 96 DPI")));
        return candidates;
    }

    private static FontSizing judge(
            AtlasSurvey survey, ScaledFont font, String meaning, List<Integer> numbers, Job job) {
        List<GlyphPair> sample = inked(GlyphPair.all(survey, font, numbers, job));
        double shift = Median.of(sample.stream().mapToDouble(GlyphPair::drop));
        double stroke = strokeGrowth(survey);
        double error = scatter(sample, stroke, GlyphPair::extraWidth)
                + scatter(sample, stroke, GlyphPair::extraHeight)
                + scatter(sample, stroke, pair -> pair.advanceError(advance(survey, pair)))
                + WORST * (1 - sameRectangles(survey, sample))
                + sample.stream()
                        .mapToDouble(pair -> pair.unlikeness(survey, shift))
                        .average()
                        .orElse(Double.MAX_VALUE);
        // A size that was only measured must do clearly better than one that the descriptor explains.
        double doubt = meaning.isEmpty() ? 0.3 + font.emPixels() / 200 : meaning.equals(FontMatch.EM) ? 0 : 0.05;
        return new FontSizing(font, meaning, sample, error + doubt);
    }

    /** The share of rectangles that are the font's black box plus one margin. It holds even where the ink is garbled. */
    static double sameRectangles(AtlasSurvey survey, List<GlyphPair> sample) {
        Map<List<Double>, Long> margins = sample.stream()
                .collect(Collectors.groupingBy(
                        pair -> List.of(
                                survey.quad(pair.number()).width()
                                        - pair.bitmap().width(),
                                survey.quad(pair.number()).height()
                                        - pair.bitmap().height()),
                        Collectors.counting()));
        return margins.values().stream()
                .mapToDouble(count -> (double) count / sample.size())
                .max()
                .orElse(0);
    }

    /** A difference that all glyphs share counts for less than one that varies, and for nothing within a declared stroke. */
    private static double scatter(List<GlyphPair> sample, double stroke, ToDoubleFunction<GlyphPair> difference) {
        double common = Median.of(sample.stream().mapToDouble(difference));
        return Math.min(Math.abs(common - Math.clamp(common, 0, stroke)) / 4, WORST)
                + sample.stream()
                        .mapToDouble(pair -> Math.min(Math.abs(difference.applyAsDouble(pair) - common), WORST))
                        .average()
                        .orElse(0);
    }

    /** The pixels that the declared edge stroke adds to a glyph's width, and to its height. */
    private static double strokeGrowth(AtlasSurvey survey) {
        return 2.0 * Math.max(0, survey.atlas().info().outline());
    }

    private static double advance(AtlasSurvey survey, GlyphPair pair) {
        return survey.atlas().glyphs().get(pair.number()).advance();
    }

    private static List<GlyphPair> inked(List<GlyphPair> pairs) {
        return pairs.stream().filter(GlyphPair::isInked).toList();
    }

    private static Rendering plain(Font font, double em) {
        Rendering gray = Rendering.gray(em);
        return font.info().hasColor() ? gray.withRaster(new Raster.Color()) : gray;
    }
}
