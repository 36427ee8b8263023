package org.glyphscope.font;

import java.util.List;
import java.util.Map;
import org.glyphscope.font.feature.FontFeature;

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

    /** The face's OpenType features, by tag. */
    List<FontFeature> features();

    /** This face, in its language, with the glyphs that these switches put in place of single characters. */
    Font withFeatures(List<String> switches);

    /** Those switches of {@link #withFeatures} that gave some character another glyph. Never waits. */
    List<String> bakedFeatures();

    /** This face with other glyph indices for some characters. Shaping and {@link #codePoints} know nothing of them. */
    Font withGlyphs(Map<Integer, Integer> glyphIndices);

    /** This face at one size and raster. A bitmap font takes its nearest strike. */
    ScaledFont scaled(Rendering rendering);
}
