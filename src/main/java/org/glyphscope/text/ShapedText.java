package org.glyphscope.text;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.glyphscope.font.BidiRun;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.ShapedGlyph;
import org.glyphscope.job.Job;
import org.glyphscope.unicode.Characters;

/**
 * A text as HarfBuzz shapes it in one font, before any line is broken. Ask it which glyphs the atlas must hold, and
 * then hand it to {@link TextLayout}.
 *
 * @param clusters in reading order; newlines are in none
 */
public record ShapedText(String text, List<Cluster> clusters) {
    /**
     * The characters from {@code start} until {@code end}, which shaping keeps together.
     *
     * @param level the bidirectional embedding level, which is odd from right to left
     * @param glyphs in reading order; none when the characters are to be set simply, as tabs and what the font lacks are
     */
    public record Cluster(int start, int end, int level, List<ShapedGlyph> glyphs) {}

    /** @param features switches as hb-shape takes them, such as "-liga" and "smcp" */
    public static ShapedText of(String text, ScaledFont font, List<String> features, Job job) {
        List<BidiRun> runs = bidiRuns(text);
        return of(text, runs, font.shape(text, runs, features, job));
    }

    /** @param shaped the glyphs of each run, in reading order */
    public static ShapedText of(String text, List<BidiRun> runs, List<List<ShapedGlyph>> shaped) {
        List<Cluster> clusters = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            addClusters(text, runs.get(i), shaped.get(i), clusters);
        }
        return new ShapedText(text, List.copyOf(clusters));
    }

    /** This text with every cluster that has one of these characters set simply, as those that pictures stand for are. */
    public ShapedText settingSimply(IntPredicate characters) {
        return new ShapedText(
                text,
                clusters.stream()
                        .map(cluster -> text.substring(cluster.start, cluster.end)
                                        .codePoints()
                                        .anyMatch(characters)
                                ? new Cluster(cluster.start, cluster.end, cluster.level, List.of())
                                : cluster)
                        .toList());
    }

    /** The glyphs of the font that this text draws, in the order of their first use. */
    public int[] glyphIndices() {
        return clusters.stream()
                .flatMap(cluster -> cluster.glyphs.stream())
                .mapToInt(ShapedGlyph::glyphIndex)
                .distinct()
                .toArray();
    }

    /** Each paragraph runs the way of its first letter. */
    public static List<BidiRun> bidiRuns(String text) {
        List<BidiRun> runs = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = Characters.paragraphEnd(text, start);
            if (end > start) {
                Bidi bidi = new Bidi(text.substring(start, end), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
                for (int i = 0; i < bidi.getRunCount(); i++) {
                    runs.add(
                            new BidiRun(start + bidi.getRunStart(i), start + bidi.getRunLimit(i), bidi.getRunLevel(i)));
                }
            }
            start = Characters.afterNewline(text, end, text.length());
        }
        return runs;
    }

    private static void addClusters(String text, BidiRun run, List<ShapedGlyph> glyphs, List<Cluster> clusters) {
        int first = 0;
        while (first < glyphs.size()) {
            int start = glyphs.get(first).cluster();
            boolean simple = text.charAt(start) == '\t';
            int next = first;
            for (; next < glyphs.size() && glyphs.get(next).cluster() <= start; next++) {
                simple |= glyphs.get(next).glyphIndex() == 0;
            }
            int end = next < glyphs.size() ? glyphs.get(next).cluster() : run.end();
            clusters.add(new Cluster(start, end, run.level(), simple ? List.of() : glyphs.subList(first, next)));
            first = next;
        }
    }
}
