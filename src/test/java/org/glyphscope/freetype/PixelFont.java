package org.glyphscope.freetype;

import static org.glyphscope.freetype.EditedFont.join;
import static org.glyphscope.freetype.EditedFont.u16;
import static org.glyphscope.freetype.EditedFont.u32;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glyphscope.TestEngine;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;

/** A pixel font, as font editors make them: a TrueType font's one-bit bitmaps, with a square in place of each pixel. */
public final class PixelFont {
    private static final int LAST_CHARACTER = 0xFF;

    private PixelFont() {}

    /** @param grid the size in pixels an em at which a square is a pixel */
    public static EditedFont tracing(Path original, int grid) throws IOException {
        ScaledFont small = TestEngine.open(original).scaled(Rendering.gray(grid).withRaster(Raster.Coverage.MONO));
        Set<Integer> traced = IntStream.rangeClosed(' ', LAST_CHARACTER)
                .map(small::glyphIndex)
                .boxed()
                .collect(Collectors.toSet());
        EditedFont font = new EditedFont(original);
        IntUnaryOperator units = pixels -> Math.round((float) pixels * font.unitsPerEm() / grid);
        ByteArrayOutputStream glyphs = new ByteArrayOutputStream();
        int[] offsets = new int[small.glyphCount() + 1];
        int[] metrics = new int[2 * small.glyphCount()];
        for (int index = 0; index < small.glyphCount(); index++) {
            if (traced.contains(index)) {
                GlyphBitmap bitmap = small.glyph(index);
                glyphs.writeBytes(squares(bitmap, units));
                metrics[2 * index] = units.applyAsInt(bitmap.metrics().cellIncX());
                metrics[2 * index + 1] = units.applyAsInt(bitmap.metrics().originX());
            }
            offsets[index + 1] = glyphs.size();
        }
        font.table("head").putShort(50, (short) 1); // indexToLocFormat: offsets of 32 bits
        font.table("hhea").putShort(34, (short) small.glyphCount()); // numberOfHMetrics
        return font.with("glyf", glyphs.toByteArray())
                .with("loca", u32(offsets))
                .with("hmtx", u16(metrics));
    }

    private static byte[] squares(GlyphBitmap bitmap, IntUnaryOperator units) {
        GlyphMetrics box = bitmap.metrics();
        Pixels texels = bitmap.texels();
        IntStream.Builder across = IntStream.builder();
        IntStream.Builder up = IntStream.builder();
        for (int y = 0; y < texels.height(); y++) {
            for (int x = 0; x < texels.width(); x++) {
                if (texels.alpha(x, y) > 0) {
                    int left = box.originX() + x;
                    int top = box.originY() - y;
                    across.add(left).add(left + 1).add(left + 1).add(left);
                    up.add(top).add(top).add(top - 1).add(top - 1);
                }
            }
        }
        int[] xs = across.build().map(units).toArray();
        byte[] onCurve = new byte[xs.length];
        Arrays.fill(onCurve, (byte) 1);
        int[] bounds = IntStream.of(
                        box.originX(), box.originY() - box.blackBoxY(), box.originX() + box.blackBoxX(), box.originY())
                .map(units)
                .toArray();
        int[] ends =
                IntStream.range(0, xs.length / 4).map(square -> 4 * square + 3).toArray();
        return xs.length == 0
                ? new byte[0]
                : join(
                        u16(ends.length),
                        u16(bounds),
                        u16(ends),
                        u16(0),
                        onCurve,
                        EditedFont.deltas(xs),
                        EditedFont.deltas(up.build().map(units).toArray()));
    }
}
