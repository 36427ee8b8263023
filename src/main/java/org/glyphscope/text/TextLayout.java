package org.glyphscope.text;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.ShapedGlyph;
import org.glyphscope.text.ShapedText.Cluster;
import org.glyphscope.unicode.Characters;

/** Sets text from one atlas with one set of options. It never changes, so threads may share it. */
public final class TextLayout {
    private final Atlas atlas;
    private final Kerning kerning;
    private final int fallback;
    private final float letterSpacing;
    /** By glyph number. */
    private final float[] advances;
    /** Glyph numbers by UTF-16 unit. Tabs, newlines and surrogates are absent, since they need more than a look-up. */
    private final int[] plainNumbers;

    private final LineSetter lines;
    private final boolean unboxed;
    /** Shaping gives fractions, which would blur a bitmap. A distance field is sharp anywhere. */
    private final boolean snapsGlyphs;

    public TextLayout(Atlas atlas, LayoutOptions options) {
        this.atlas = atlas;
        this.kerning = options.kerning() ? atlas.kerning() : Kerning.NONE;
        this.letterSpacing = (float) options.letterSpacing();
        this.fallback = atlas.fallbackNumber();
        this.advances = new float[atlas.glyphs().size()];
        for (int number = 0; number < advances.length; number++) {
            // A combining mark has no advance, and must stay on its letter.
            double advance = atlas.glyphs().get(number).advance();
            advances[number] = (float) (advance == 0 ? 0 : advance + letterSpacing);
        }
        this.plainNumbers = plainNumbers(atlas);
        this.lines = new LineSetter(atlas, options);
        this.unboxed = !options.hasBox() && options.height() == LayoutOptions.UNBOUNDED;
        this.snapsGlyphs = options.snap() && !atlas.isDistanceField();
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
        // Some games make a call for each character. With no box, one glyph has no pen to move and no line to break.
        int single = to - from == 1 && unboxed ? plainNumber(text.charAt(from)) : Atlas.ABSENT;
        if (single != Atlas.ABSENT) {
            run.setSingleGlyph(single, advances[single], from, (float) atlas.lineHeight());
        } else {
            setParagraphs(text, from, to, run);
        }
    }

    private void setParagraphs(String text, int from, int to, GlyphRun run) {
        run.copyUnits(text, from, to);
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
        run.copyUnits(text, 0, text.length());
        ShapingAdjustments adjustments = new ShapingAdjustments(room);
        int cluster = 0;
        int start = 0;
        while (start < text.length()) {
            int first = run.count;
            int next = Characters.afterNewline(text, Characters.paragraphEnd(text, start), text.length());
            while (cluster < clusters.size() && clusters.get(cluster).start() < next) {
                measureCluster(text, clusters.get(cluster++), run, adjustments);
            }
            if (!lines.setParagraph(text, start, next, first, run)) {
                break;
            }
            start = next;
        }
        lines.reorder(text, run, adjustments);
        lines.align(run);
        adjustments.offset(run, snapsGlyphs);
        return run;
    }

    private void measureCluster(String text, Cluster cluster, GlyphRun run, ShapingAdjustments adjustments) {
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
            adjustments.setOffset(record, glyph);
        }
        if (!cluster.glyphs().isEmpty()) {
            run.advances[run.count - 1] += letterSpacing;
        }
        adjustments.setLevel(first, run.count, cluster.level());
    }

    /** Adds a record, as yet with no position, for each character up to a newline, and returns where it stopped. */
    private int measureParagraph(String text, int from, int to, GlyphRun run) {
        int first = run.count;
        int index = measurePlain(from, to, run);
        while (index < to && !Characters.isNewline(text.charAt(index))) {
            index = measurePlain(measureSpecial(text, index, run), to, run);
        }
        if (kerning.size() > 0) {
            kern(text, first, run);
        }
        return Math.min(index, to);
    }

    /** Nearly all text takes this loop, which stops at the first UTF-16 unit that is not simply one glyph. */
    private int measurePlain(int from, int to, GlyphRun run) {
        char[] units = run.units;
        int[] numbers = run.numbers;
        float[] widths = run.advances;
        float[] kernings = run.kernings;
        int[] starts = run.starts;
        int[] ends = run.ends;
        int toUnit = -run.unitsStart;
        int toRecord = run.count - from;
        int index = from;
        for (; index < to; index++) {
            int number = plainNumber(units[index + toUnit]);
            if (number == Atlas.ABSENT) {
                break;
            }
            numbers[index + toRecord] = number;
            widths[index + toRecord] = advances[number];
            kernings[index + toRecord] = 0;
            starts[index + toRecord] = index;
            ends[index + toRecord] = index + 1;
        }
        run.count = index + toRecord;
        return index;
    }

    /** Measures a tab, a character above U+FFFF or one that the atlas lacks, and returns the index after it. */
    private int measureSpecial(String text, int index, GlyphRun run) {
        int codePoint = text.codePointAt(index);
        int number = codePoint == '\t' ? Atlas.ABSENT : atlas.numberOf(codePoint);
        if (number == Atlas.ABSENT && !Characters.isInvisible(codePoint)) {
            number = fallback;
        }
        int record = run.count++;
        run.numbers[record] = number;
        run.advances[record] = number == Atlas.ABSENT ? 0 : advances[number];
        run.kernings[record] = 0;
        run.starts[record] = index;
        run.ends[record] = index + Character.charCount(codePoint);
        return run.ends[record];
    }

    private void kern(String text, int first, GlyphRun run) {
        int previous = 0;
        for (int record = first; record < run.count; record++) {
            int codePoint = text.codePointAt(run.starts[record]);
            run.kernings[record] = (float) kerning.amount(previous, codePoint);
            previous = codePoint;
        }
    }

    private int plainNumber(char unit) {
        return unit < plainNumbers.length ? plainNumbers[unit] : Atlas.ABSENT;
    }

    private static int[] plainNumbers(Atlas atlas) {
        int highest =
                atlas.glyphs().stream().mapToInt(AtlasGlyph::codePoint).max().orElse(0);
        int[] numbers = new int[Math.clamp(highest, 0, Character.MAX_VALUE) + 1];
        Arrays.setAll(
                numbers,
                unit -> unit == '\t' || Characters.isNewline(unit) || Character.isSurrogate((char) unit)
                        ? Atlas.ABSENT
                        : atlas.numberOf(unit));
        return numbers;
    }
}
