package org.glyphscope.game;

/** A way in which a game departs from the plainest drawing of an atlas. */
public enum Habit {
    /** The atlas's kerning pairs are not applied. */
    NO_KERNING,
    /** Each quad's top left is rounded to a whole pixel of the screen. */
    SNAPPED_GLYPHS,
    /** All four corners of each quad are rounded. */
    SNAPPED_CORNERS,
    /** Each quad's bottom left, width and height are rounded. */
    SNAPPED_SIZES,
    /** Each quad has a transparent margin, so the filter's fade is not cut off and no neighbour is read. */
    PADDED_QUADS,
    /** Colour is multiplied by alpha twice: premultiplied texels under the straight blend. */
    ALPHA_TWICE,
    /** Text was blended straight into a layer, which squared its alpha, and the layer was blended straight again. */
    ALPHA_IN_LAYER,
    /** Colour is not multiplied by alpha at all: straight texels under the premultiplied blend. */
    ALPHA_NEVER,
    /** Colours are blended in linear light. */
    LINEAR_LIGHT,
    /** A distance field's values go through the sRGB curve before they are read. */
    FIELD_IN_SRGB
}
