package org.glyphscope.text;

import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.ShapedGlyph;
import org.glyphscope.text.ShapedText.Cluster;

/** Sets text from one atlas with one set of options. It never changes, so threads may share it. */
public final class TextLayout {
    private final Atlas atlas;
    private final Kerning kerning;
    private final int fallback;
    /** By glyph number. */
    private final float[] advances;

    private final LineSetter lines;
    /** Shaping gives fractions, which would blur a bitmap. A distance field is sharp anywhere. */
    private final boolean snapsGlyphs;

    public TextLayout(Atlas atlas, LayoutOptions options) {
        this.atlas = atlas;
        this.kerning = options.kerning() ? atlas.kerning() : Kerning.NONE;
        this.fallback = atlas.fallbackNumber();
        this.advances = new float[atlas.glyphs().size()];
        for (int number = 0; number < advances.length; number++) {
            advances[number] = (float) atlas.glyphs().get(number).advance();
        }
        this.lines = new LineSetter(atlas, options);
        this.snapsGlyphs = options.snap()
                && atlas.pages().stream().noneMatch(page -> page.kind().isDistance());
    }

    /** Sets text in a new run, from advances and kerning pairs alone, as most engines do. */
    public GlyphRun layOut(String text) {
        GlyphRun run = new GlyphRun();
        layOut(text, 0, text.length(), run);
        return run;
    }

    /** Sets part of a text in place of what {@code run} held. Unless a line wraps, a used run allocates nothing. */
    public void layOut(String text, int from, int to, GlyphRun run) {
        run.reset(to - from, to);
        int start = from;
        while (start < to) {
            int first = run.count;
            int end = measureParagraph(text, start, to, run);
            int next = Characters.afterNewline(text, end, to);
            if (!lines.setParagraph(text, start, next, first, run)) {
                break;
            }
            start = next;
        }
        lines.align(run);
    }

    /** Sets shaped text in a new run. The atlas should hold its {@link ShapedText#glyphIndices()}. */
    public GlyphRun layOut(ShapedText shaped) {
        String text = shaped.text();
        List<Cluster> clusters = shaped.clusters();
        int room = text.length()
                + clusters.stream().mapToInt(each -> each.glyphs().size()).sum();
        GlyphRun run = new GlyphRun();
        run.reset(room, text.length());
        Placements placements = new Placements(room);
        int cluster = 0;
        int start = 0;
        while (start < text.length()) {
            int first = run.count;
            int next = Characters.afterNewline(text, Characters.paragraphEnd(text, start), text.length());
            while (cluster < clusters.size() && clusters.get(cluster).start() < next) {
                measureCluster(text, clusters.get(cluster++), run, placements);
            }
            if (!lines.setParagraph(text, start, next, first, run)) {
                break;
            }
            start = next;
        }
        lines.reorder(text, run, placements);
        lines.align(run);
        placements.offset(run, snapsGlyphs);
        return run;
    }

    private void measureCluster(String text, Cluster cluster, GlyphRun run, Placements placements) {
        int first = run.count;
        if (cluster.glyphs().isEmpty()) {
            measureParagraph(text, cluster.start(), cluster.end(), run);
        }
        for (ShapedGlyph glyph : cluster.glyphs()) {
            int record = run.count++;
            run.numbers[record] = atlas.numberOfIndex(glyph.glyphIndex());
            run.advances[record] = (float) glyph.advance();
            run.starts[record] = cluster.start();
            run.ends[record] = cluster.end();
            placements.setOffset(record, glyph);
        }
        placements.setLevel(first, run.count, cluster.level());
    }

    /** Adds a record, as yet with no position, for each character up to a newline, and returns where it stopped. */
    private int measureParagraph(String text, int from, int to, GlyphRun run) {
        int record = run.count;
        int previous = 0;
        int index = from;
        while (index < to) {
            int codePoint = text.codePointAt(index);
            boolean printableAscii = codePoint >= ' ' && codePoint <= '~';
            if (!printableAscii && Characters.isNewline(codePoint)) {
                break;
            }
            int number = printableAscii || codePoint != '\t' ? numberOf(codePoint) : Atlas.ABSENT;
            run.numbers[record] = number;
            run.advances[record] = number == Atlas.ABSENT ? 0 : advances[number];
            run.kernings[record] = (float) kerning.amount(previous, codePoint);
            run.starts[record] = index;
            index += Character.charCount(codePoint);
            run.ends[record++] = index;
            previous = codePoint;
        }
        run.count = record;
        return Math.min(index, to);
    }

    private int numberOf(int codePoint) {
        int number = atlas.numberOf(codePoint);
        return number != Atlas.ABSENT || Characters.isInvisible(codePoint) ? number : fallback;
    }
}
