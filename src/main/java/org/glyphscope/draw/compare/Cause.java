package org.glyphscope.draw.compare;

/** Why GL's picture differs from the reference at a glyph. */
public enum Cause {
    MISSING_PAGE("the page is missing, and magenta stands in for it"),
    PAGE_SIZE("the page's image is not the size that the descriptor declares"),
    NO_ALPHA("the page has no alpha, so its background is drawn too"),
    ALPHA_MISMATCH("the page's alpha convention is not the blend's"),
    ALPHA_TWICE("the colour is multiplied by its alpha twice"),
    ALPHA_NEVER("the colour is never multiplied by its alpha"),
    FIELD_IN_SRGB("the distance field goes through the sRGB curve, which moves its edge inward"),
    HALF_TEXEL("the half-texel offset shifts every sample"),
    BLEED("the filter reaches past the rectangle and picks up other ink"),
    WRONG_TEXELS("the rectangle does not hold the glyph's own texels"),
    ALPHA_FRINGE("filtering straight alpha lets the colour of transparent texels in"),
    DRIVER("the atlas and the state do not explain it, which points at the graphics driver");

    private final String phrase;

    Cause(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }
}
