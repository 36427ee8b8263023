package org.glyphscope.font;

/** Whose rules turn an outline into metrics and pixels. */
public enum Rasterizer {
    /** FreeType's own. Ink is never clipped. */
    FREETYPE,
    /** Those of Win32's GetTextMetrics and GetGlyphOutline. Ink is clipped at the cell's top and bottom. */
    GDI
}
