package org.glyphscope.font;

import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * One rendered glyph, with its buffer as GetGlyphOutline lays it out: top row first, {@link #pitch()} bytes a row.
 *
 * @param advance the unhinted, unrounded advance in pixels
 * @param width the buffer's width: the black box's, or 0 for a glyph with no ink
 * @param height the buffer's height, likewise
 * @param failure why the font could not draw this glyph, which is then empty; null if it could
 */
@SuppressWarnings("ArrayRecordComponent") // The buffer is never changed, and copying 65,535 of them would show.
public record GlyphBitmap(
        int glyphIndex,
        GlyphMetrics metrics,
        double advance,
        BitmapFormat format,
        int width,
        int height,
        byte[] buffer,
        @Nullable String failure) {

    public int pitch() {
        return format.pitch(width);
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** One channel of a pixel as the buffer holds it, from 0 to the format's full value. */
    public int value(int x, int y, int channel) {
        return format.value(buffer, width, x, y, channel);
    }

    /** Where a pixel's first byte is in the buffer. */
    public int byteOffset(int x, int y) {
        return format.byteOffset(width, x, y);
    }

    /** The bitmap as a texture holds it. */
    public Pixels texels() {
        Pixels pixels = Pixels.blank(width, height, format.texelFormat());
        copyTo(pixels, 0, 0);
        return pixels;
    }

    /** Writes the texels into {@code target}, inside which they must fit. */
    public void copyTo(Pixels target, int left, int top) {
        boolean verbatim =
                switch (format) {
                    case GRAY, SDF -> target.format() == PixelFormat.COVERAGE;
                    case COLOR, STYLED, MTSDF -> target.format() == PixelFormat.RGBA;
                    default -> false;
                };
        int bytes = target.format().bytes();
        int pitch = pitch();
        for (int y = 0; y < height; y++) {
            if (verbatim) {
                System.arraycopy(
                        buffer, y * pitch, target.data(), ((top + y) * target.width() + left) * bytes, width * bytes);
            } else if (format == BitmapFormat.MSDF && target.format() == PixelFormat.RGBA) {
                copyOpaque(y * pitch, target.data(), ((top + y) * target.width() + left) * bytes);
            } else {
                for (int x = 0; x < width; x++) {
                    target.setArgb(left + x, top + y, format.texel(buffer, width, x, y));
                }
            }
        }
    }

    /** One row of three channels as four. */
    private void copyOpaque(int from, byte[] target, int to) {
        for (int x = 0; x < width; x++) {
            target[to + 4 * x] = buffer[from + 3 * x];
            target[to + 4 * x + 1] = buffer[from + 3 * x + 1];
            target[to + 4 * x + 2] = buffer[from + 3 * x + 2];
            target[to + 4 * x + 3] = (byte) 0xFF;
        }
    }
}
