package org.glyphscope.font;

/** An opened face. It needs no closing and any thread may use it, but calls may wait for a rasterizer's thread. */
public interface Font {
    FontKey key();

    FontInfo info();

    /** The glyph for a character, or 0 when the font lacks it. Never waits. */
    int glyphIndex(int codePoint);

    /** Every character that the font has, ascending. Never waits. */
    int[] codePoints();

    /** The font's own name for each glyph, by glyph index; an empty string where it has none. */
    String[] glyphNames();

    /** This face at one size and raster. A bitmap font takes its nearest strike. */
    ScaledFont scaled(Rendering rendering);
}
