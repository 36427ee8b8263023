package org.glyphscope.draw;

/** How a page's texels are handed to GL. The four named orders are 32-bit words, read from the top byte down. */
public enum PixelOrder {
    /** As the page holds them: one byte of coverage, or red, green, blue and alpha. */
    STORED,
    RGBA,
    BGRA,
    ARGB,
    ABGR;

    /** A colour as a word in this order. Stored bytes read as {@link #RGBA}. */
    public int word(int argb) {
        return switch (this) {
            case STORED, RGBA -> Integer.rotateLeft(argb, 8);
            case BGRA -> Integer.reverseBytes(argb);
            case ARGB -> argb;
            case ABGR -> Integer.reverseBytes(Integer.rotateLeft(argb, 8));
        };
    }
}
