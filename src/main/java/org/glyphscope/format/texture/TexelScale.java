package org.glyphscope.format.texture;

/**
 * How large a texture's glyphs are.
 *
 * @param em pixels per em, as the text is drawn
 * @param oversampleX texels to each of those pixels, across
 */
record TexelScale(double em, int oversampleX, int oversampleY) {
    /** Texels per em, across. */
    double across() {
        return em * oversampleX;
    }

    /** Texels per em, down. */
    double down() {
        return em * oversampleY;
    }

    TexelScale times(double factor) {
        return new TexelScale(em * factor, oversampleX, oversampleY);
    }
}
