package org.glyphscope.font;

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

    /** Where a pixel's first byte is, in a buffer of rows that are {@code width} pixels wide. */
    int byteOffset(int width, int x, int y) {
        return y * pitch(width) + x * bitsPerPixel / 8;
    }

    /** One channel of a pixel in such a buffer, from 0 to {@link #fullValue()}. */
    public int value(byte[] buffer, int width, int x, int y, int channel) {
        int stored = buffer[byteOffset(width, x, y) + channel] & 0xFF;
        return this == MONO ? (stored >> (7 - x % 8)) & 1 : stored;
    }
}
