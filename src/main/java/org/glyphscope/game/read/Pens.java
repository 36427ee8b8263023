package org.glyphscope.game.read;

import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;

/**
 * The inked glyphs of one line of text, and where the atlas's metrics put their pens, in its own pixels.
 *
 * @param glyphs their numbers in the atlas
 * @param indices how many characters come before each, for letter spacing
 * @param measured whether the pens were taken from a picture instead
 */
public record Pens(
        String text,
        List<Integer> glyphs,
        List<Double> kerned,
        List<Double> unkerned,
        List<Integer> indices,
        boolean measured) {
    public static Pens of(Atlas atlas, String text) {
        GlyphRun kerned = new TextLayout(atlas, LayoutOptions.DEFAULT).layOut(text);
        GlyphRun unkerned = new TextLayout(atlas, LayoutOptions.DEFAULT.withKerning(false)).layOut(text);
        List<Integer> records = IntStream.range(0, kerned.count())
                .filter(record -> kerned.drawn(record, atlas) != null
                        && atlas.glyphs().get(kerned.number(record)).codePoint() != ' ')
                .boxed()
                .toList();
        return new Pens(
                text,
                records.stream().map(kerned::number).toList(),
                records.stream().map(record -> (double) kerned.x(record)).toList(),
                records.stream().map(record -> (double) unkerned.x(record)).toList(),
                records,
                false);
    }

    /** The same glyphs with these pens, whatever the metrics say. */
    public Pens measuredAt(List<Double> seen) {
        return new Pens(text, glyphs, seen, seen, indices, true);
    }

    public int count() {
        return glyphs.size();
    }

    /** The pen of one of the glyphs, from the line's start. */
    public double at(int glyph, boolean kerning, double letterSpacing) {
        return (kerning ? kerned : unkerned).get(glyph) + indices.get(glyph) * letterSpacing;
    }

    /** Whether kerning moves any glyph. */
    public boolean hasKerning() {
        return !kerned.equals(unkerned);
    }
}
