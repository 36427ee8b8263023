package org.glyphscope.freetype;

import static org.glyphscope.freetype.EditedFont.join;
import static org.glyphscope.freetype.EditedFont.u16;
import static org.glyphscope.freetype.EditedFont.u32;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;

/** A font whose A is one contour through random points, and whose other glyphs are blank. */
public final class ScribbledFont {
    private ScribbledFont() {}

    public static Path save(int points, Path file) throws IOException {
        byte[] onCurve = new byte[points];
        Arrays.fill(onCurve, (byte) 1);
        Random random = new Random(1);
        byte[] glyph =
                join(u16(1, 0, 0, 1500, 1500, points - 1, 0), onCurve, deltas(points, random), deltas(points, random));
        EditedFont font = new EditedFont(TestFonts.SANS);
        int a = TestEngine.open(TestFonts.SANS).glyphIndex('A');
        int[] offsets = IntStream.rangeClosed(0, font.table("maxp").getChar(4))
                .map(index -> index <= a ? 0 : glyph.length)
                .toArray();
        font.table("head").putShort(50, (short) 1); // indexToLocFormat: offsets of 32 bits
        return font.with("glyf", glyph).with("loca", u32(offsets)).save(file);
    }

    private static byte[] deltas(int count, Random random) {
        return EditedFont.deltas(random.ints(count, 0, 1500).toArray());
    }
}
