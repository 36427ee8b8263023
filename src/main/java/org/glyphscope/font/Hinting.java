package org.glyphscope.font;

/** How far {@link Rasterizer#FREETYPE} fits an outline to the pixel grid. */
public enum Hinting {
    NONE,
    /** Vertically only. */
    LIGHT,
    NORMAL
}
