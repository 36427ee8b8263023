package org.glyphscope.freetype;

/**
 * How a face is sized.
 *
 * @param strike the index of the ready-made bitmaps to use, or {@link #OUTLINES}
 */
record Scale(double emPixels, int strike) {
    static final int OUTLINES = -1;

    boolean isStrike() {
        return strike != OUTLINES;
    }
}
