package org.glyphscope.format.sheet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;

/** Pictures of fonts, laid out as an artist would. */
public final class SampleSheets {
    public static final String ASCII =
            IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).collect(Collectors.joining());
    public static final int MAGENTA = 0xFFFF00FF;
    /** From a cell's top down to the baseline. */
    public static final int BASE = 14;

    private static final ScaledFont FONT = TestEngine.gray(TestFonts.MONO, 14);

    private SampleSheets() {}

    public static GlyphBitmap glyph(int codePoint) {
        return FONT.glyph(FONT.glyphIndex(codePoint));
    }

    /** White glyphs on nothing, 16 to a row, each with its pen one pixel into its cell. */
    public static Pixels grid(String characters, int width, int height) {
        int[] codePoints = characters.codePoints().toArray();
        Pixels sheet = Pixels.blank(16 * width, Math.ceilDiv(codePoints.length, 16) * height, PixelFormat.COVERAGE);
        for (int i = 0; i < codePoints.length; i++) {
            GlyphBitmap glyph = glyph(codePoints[i]);
            glyph.copyTo(
                    sheet,
                    i % 16 * width + 1 + glyph.metrics().originX(),
                    i / 16 * height + BASE - glyph.metrics().originY());
        }
        return sheet;
    }

    /** From rows of text, in which '|' is magenta, '#' is white and anything else is transparent. */
    public static Pixels drawn(String... rows) {
        int[] argb = String.join("", rows)
                .chars()
                .map(each -> each == '|' ? MAGENTA : each == '#' ? Argb.WHITE : 0)
                .toArray();
        return Pixels.ofArgb(rows[0].length(), rows.length, argb);
    }

    /** Three glyphs, 3, 1 and 2 pixels wide, with a gap of two before the last. */
    public static Pixels loveStrip() {
        return drawn("|.#.|#||##|", "|###|.||.#|", "|#.#|#||##|", "|...|.||..|");
    }

    /** A space and four glyphs, in two rows. */
    public static Pixels raylibSheet() {
        return drawn(
                "||||||||||",
                "|..|#|#.#|",
                "|..|.|#.#|",
                "|..|#|...|",
                "||||||||||",
                "|####|.#||",
                "|#..#|##||",
                "|####|.#||",
                "||||||||||");
    }

    public static Path save(Pixels picture, Path file) throws IOException {
        return Files.write(file, Png.encode(picture));
    }
}
