package org.glyphscope.font;

import java.util.List;
import org.glyphscope.font.effect.GlyphEffect;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;

/** The layout of one pixel in a {@link GlyphBitmap}'s buffer. */
public enum BitmapFormat {
    /** Coverage, 0..255. */
    GRAY(8, 255),
    /** One bit, with the leftmost pixel in the top bit of its byte. */
    MONO(1, 1),
    /** Coverage, 0..4. */
    GRAY2(8, 4),
    /** Coverage, 0..16. */
    GRAY4(8, 16),
    /** Coverage, 0..64. */
    GRAY8(8, 64),
    /** The coverage of the red, green and blue subpixels. */
    LCD(24, 255),
    /** Red, green, blue and straight alpha. */
    COLOR(32, 255),
    /** The same for a glyph with a baked style, or a picture. Unlike a font's own colours, the text's colour tints it. */
    STYLED(32, 255),
    /** The coverage of the fill, then that of the fill and its edge stroke together. */
    EDGED(16, 255),
    /** Signed distance: above the middle value is inside. */
    SDF(8, 255),
    /** Three distances, whose median is the signed distance. */
    MSDF(24, 255),
    /** {@link #MSDF}, then the true distance. */
    MTSDF(32, 255);

    private final int bitsPerPixel;
    private final int fullValue;

    BitmapFormat(int bitsPerPixel, int fullValue) {
        this.bitsPerPixel = bitsPerPixel;
        this.fullValue = fullValue;
    }

    public int bitsPerPixel() {
        return bitsPerPixel;
    }

    public int channels() {
        return Math.ceilDiv(bitsPerPixel, 8);
    }

    /** The largest value of a channel. */
    public int fullValue() {
        return fullValue;
    }

    /** Bytes from one row to the next. Rows are padded with zeros to a multiple of four bytes, as GDI's are. */
    public int pitch(int width) {
        return 4 * Math.ceilDiv(width * bitsPerPixel, 32);
    }

    /** The smallest format of image that holds such a bitmap's texels. */
    public PixelFormat texelFormat() {
        return bitsPerPixel <= 8 ? PixelFormat.COVERAGE : PixelFormat.RGBA;
    }

    /** The format that a bitmap in this one has once these effects are applied. */
    BitmapFormat after(List<GlyphEffect> effects) {
        if (effects.isEmpty()) {
            return this;
        }
        return this == COLOR || effects.stream().anyMatch(GlyphEffect::bakesColor) ? STYLED : EDGED;
    }

    /** Where a pixel's first byte is, in a buffer of rows that are {@code width} pixels wide. */
    int byteOffset(int width, int x, int y) {
        return y * pitch(width) + x * bitsPerPixel / 8;
    }

    /** One channel of a pixel in such a buffer, from 0 to {@link #fullValue()}. */
    public int value(byte[] buffer, int width, int x, int y, int channel) {
        int stored = buffer[byteOffset(width, x, y) + channel] & 0xFF;
        return this == MONO ? (stored >> (7 - x % 8)) & 1 : stored;
    }

    /** A pixel of such a buffer as a texture holds it, in straight ARGB. */
    int texel(byte[] buffer, int width, int x, int y) {
        int first = value(buffer, width, x, y, 0);
        int at = byteOffset(width, x, y);
        return switch (this) {
            case GRAY, MONO, GRAY2, GRAY4, GRAY8, SDF ->
                Argb.withAlpha(Argb.WHITE, (first * 255 + fullValue / 2) / fullValue);
            case LCD -> Argb.withAlpha(rgb(buffer, at), Argb.brightest(rgb(buffer, at)));
            case MSDF -> rgb(buffer, at);
            case COLOR, STYLED, MTSDF -> Argb.withAlpha(rgb(buffer, at), buffer[at + 3] & 0xFF);
            case EDGED -> {
                // BMFont's convention: a white fill on a black edge, with the whole shape in alpha.
                int shape = buffer[at + 1] & 0xFF;
                yield shape == 0 ? 0 : Argb.straight(Argb.of(shape, first, first, first));
            }
        };
    }

    private static int rgb(byte[] buffer, int at) {
        return Argb.of(255, buffer[at] & 0xFF, buffer[at + 1] & 0xFF, buffer[at + 2] & 0xFF);
    }
}
