package org.glyphscope.freetype;

import static org.lwjgl.util.freetype.FreeType.*;

import org.glyphscope.font.Outline;
import org.glyphscope.font.Rendering;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/** Loads glyphs into a sized face's slot as a rendering asks: hinted, slanted and emboldened, but not yet drawn. */
record GlyphLoader(Face face, Rendering rendering, Sizing sizing) {
    FT_GlyphSlot load(int glyphIndex, boolean hinted) {
        int flags =
                switch (rendering.hinting()) {
                    case NONE -> FT_LOAD_NO_HINTING;
                    case LIGHT -> FT_RENDER_MODE_LIGHT << 16;
                    case NORMAL -> FT_LOAD_DEFAULT;
                };
        return face.load(glyphIndex, FT_LOAD_NO_BITMAP | (hinted ? flags : FT_LOAD_NO_HINTING));
    }

    Outline outline(int glyphIndex, boolean hinted) {
        FT_GlyphSlot slot = load(glyphIndex, hinted);
        return slot.format() == FT_GLYPH_FORMAT_OUTLINE ? Outlines.read(slot.outline()) : Outline.EMPTY;
    }
}
