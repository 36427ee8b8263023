package org.glyphscope.image;

/** How {@link Pixels} stores one pixel. */
public enum PixelFormat {
    /** One byte, which reads as white with that alpha. */
    COVERAGE(1),
    /** Red, green, blue and alpha, a byte each. */
    RGBA(4);

    private final int bytes;

    PixelFormat(int bytes) {
        this.bytes = bytes;
    }

    public int bytes() {
        return bytes;
    }
}
