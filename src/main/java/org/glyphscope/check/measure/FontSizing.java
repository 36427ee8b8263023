package org.glyphscope.check.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.work.Job;
import org.glyphscope.work.Limit;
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

    private record Candidate(double em, String meaning) {}

    /** Null when the atlas has no glyph that the font has too. */
    static @Nullable FontSizing find(Survey survey, Font font, List<Integer> shared, Job job) {
        List<Integer> letters = shared.stream()
                .filter(number -> isPlainLetter(survey.atlas().glyphs().get(number)))
                .toList();
        List<Integer> numbers = Spread.of(letters.size() < 8 ? shared : letters, SAMPLED_GLYPHS);
        ScaledFont large = scaled(font, PROBE_EM, Hinting.NONE);
        List<GlyphPair> probe = inked(GlyphPair.all(survey, large, numbers, job));
        if (probe.isEmpty()) {
            return null;
        }
        double probeEm = large.emPixels();
        double byInk = probeEm * Median.of(probe.stream().mapToDouble(GlyphPair::sizeRatio));
        double byAdvance = probeEm
                * Median.of(probe.stream()
                        .mapToDouble(pair -> advance(survey, pair)
                                / Math.max(1, pair.bitmap().advance())));
        List<Candidate> candidates = declared(survey.atlas(), font.info());
        DoubleStream.of(Math.rint(byInk), Math.rint(byAdvance), byInk, byAdvance)
                .forEach(em -> candidates.add(new Candidate(em, "")));
        Set<Long> tried = new HashSet<>();
        return candidates.stream()
                .filter(each -> each.em < Math.max(byInk, byAdvance) * PLAUSIBLE
                        && each.em > Math.min(byInk, byAdvance) / PLAUSIBLE)
                .filter(each -> each.em >= 1 && each.em <= Limit.PIXEL_SIZE.most())
                .filter(each -> tried.add(Math.round(each.em * 16)))
                .flatMap(each -> Stream.of(Hinting.NORMAL, Hinting.LIGHT, Hinting.NONE)
                        .map(hinting -> judge(survey, scaled(font, each.em, hinting), each.meaning, numbers, job)))
                .min(Comparator.comparingDouble(FontSizing::error))
                .orElse(null);
    }

    /** How much wider the atlas's glyphs are than the font's, as an edge stroke or a synthetic bold makes them. */
    double growth() {
        return Median.of(sample.stream().mapToDouble(GlyphPair::extraWidth));
    }

    /** Whether most glyphs have the font's proportions, or nearly all where the atlas names some other face. */
    boolean fits(Survey survey) {
        double tolerance = 1 + font.emPixels() / 48;
        double wider = growth();
        double taller = Median.of(sample.stream().mapToDouble(GlyphPair::extraHeight));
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

    private static FontSizing judge(Survey survey, ScaledFont font, String meaning, List<Integer> numbers, Job job) {
        List<GlyphPair> sample = inked(GlyphPair.all(survey, font, numbers, job));
        double shift = Median.of(sample.stream().mapToDouble(GlyphPair::drop));
        double error = scatter(sample, GlyphPair::extraWidth)
                + scatter(sample, GlyphPair::extraHeight)
                + scatter(sample, pair -> pair.advanceError(advance(survey, pair)))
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
    private static double sameRectangles(Survey survey, List<GlyphPair> sample) {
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

    /** A difference that all glyphs share may be a stroke's, and counts for less than one that varies. */
    private static double scatter(List<GlyphPair> sample, ToDoubleFunction<GlyphPair> difference) {
        double common = Median.of(sample.stream().mapToDouble(difference));
        return Math.min(Math.abs(common) / 4, WORST)
                + sample.stream()
                        .mapToDouble(pair -> Math.min(Math.abs(difference.applyAsDouble(pair) - common), WORST))
                        .average()
                        .orElse(0);
    }

    private static double advance(Survey survey, GlyphPair pair) {
        return survey.atlas().glyphs().get(pair.number()).advance();
    }

    private static List<GlyphPair> inked(List<GlyphPair> pairs) {
        return pairs.stream().filter(GlyphPair::isInked).toList();
    }

    private static ScaledFont scaled(Font font, double em, Hinting hinting) {
        Rendering gray = Rendering.gray(em).withHinting(hinting);
        return font.scaled(font.info().hasColor() ? gray.withRaster(new Raster.Color()) : gray);
    }
}
