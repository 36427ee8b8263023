package org.glyphscope.atlas;

/** What a page's texels mean, and so which shader draws them. */
public enum PixelKind {
    /** Colour and coverage, multiplied by the text's colour. */
    PLAIN,
    /** Alpha is the whole shape; red runs from the edge colour (0) to the text's colour (255). */
    EDGED,
    /** Red, green and blue are each subpixel's coverage, and alpha is the largest of them. */
    LCD,
    /** Alpha is a signed distance. */
    SDF,
    /** The median of red, green and blue is a signed distance. */
    MSDF,
    /** {@link #MSDF}, with the true distance in alpha. */
    MTSDF;

    public boolean isDistance() {
        return this == SDF || this == MSDF || this == MTSDF;
    }

    /** Whether red, green and blue are a colour, and so can be premultiplied. */
    public boolean isColor() {
        return this == PLAIN || this == EDGED;
    }
}
