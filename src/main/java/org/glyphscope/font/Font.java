package org.glyphscope.font;

import java.util.Map;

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

    /** Another member of this face's collection, at the same axes. */
    Font face(int faceIndex);

    /** This face with the forms that its {@code locl} feature has for a language, given as a BCP 47 tag. */
    Font inLanguage(String tag);

    /** This face with other glyph indices for some characters. Shaping and {@link #codePoints} know nothing of them. */
    Font withGlyphs(Map<Integer, Integer> glyphIndices);

    /** This face at one size and raster. A bitmap font takes its nearest strike. */
    ScaledFont scaled(Rendering rendering);
}
