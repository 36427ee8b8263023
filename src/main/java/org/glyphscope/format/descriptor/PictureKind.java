package org.glyphscope.format.descriptor;

/** How the glyphs lie in a picture that has no descriptor. */
public enum PictureKind {
    /** In cells of one size, row by row. */
    GRID,
    /** Between lines of a key colour, as LÖVE's ImageFont and raylib's LoadFontFromImage read them. */
    STRIP,
    /** Wherever a rectangle packer put them. Such a picture says nothing of their characters or metrics. */
    TEXTURE
}
