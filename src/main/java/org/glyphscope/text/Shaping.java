package org.glyphscope.text;

/** How characters become glyphs. */
public enum Shaping {
    /** Each character's own glyph, with advances and kerning pairs, as most engines do it. */
    SIMPLE,
    /** Through HarfBuzz, with bidirectional ordering. It needs a font. */
    SHAPED
}
