package org.glyphscope.atlas;

import org.glyphscope.font.BitmapFormat;
import org.glyphscope.words.Words;

/** What a page's texels mean, and so which shader draws them. */
public enum PixelKind {
    /** Colour and coverage, multiplied by the text's colour. */
    PLAIN,
    /** Alpha is the whole shape; red runs from the edge colour (0) to the text's colour (255). */
    EDGED,
    /** The same in one channel, as BMFont encodes it: the edge's coverage up to the middle value, and the glyph's above. */
    EDGED_CHANNEL,
    /** Red, green and blue are each subpixel's coverage, and alpha is the largest of them. */
    LCD,
    /** Alpha is a signed distance. */
    SDF,
    /** The median of red, green and blue is a signed distance. */
    MSDF,
    /** {@link #MSDF}, with the true distance in alpha. */
    MTSDF;

    /** The kind of page that bitmaps of this format are baked into. */
    public static PixelKind of(BitmapFormat format) {
        return switch (format) {
            case GRAY, MONO, GRAY2, GRAY4, GRAY8, COLOR, STYLED -> PLAIN;
            case EDGED -> EDGED;
            case LCD -> LCD;
            case SDF -> SDF;
            case MSDF -> MSDF;
            case MTSDF -> MTSDF;
        };
    }

    /** The format of bitmap that is rendered to fill such a page. */
    public BitmapFormat bitmapFormat() {
        return switch (this) {
            case PLAIN -> BitmapFormat.GRAY;
            case EDGED, EDGED_CHANNEL -> BitmapFormat.EDGED;
            case LCD -> BitmapFormat.LCD;
            case SDF -> BitmapFormat.SDF;
            case MSDF -> BitmapFormat.MSDF;
            case MTSDF -> BitmapFormat.MTSDF;
        };
    }

    public boolean isDistance() {
        return this == SDF || isMultiChannelField();
    }

    public boolean isMultiChannelField() {
        return this == MSDF || this == MTSDF;
    }

    public boolean isEdged() {
        return this == EDGED || this == EDGED_CHANNEL;
    }

    /** Whether red, green and blue are a colour, and so can be premultiplied. */
    public boolean isColor() {
        return this == PLAIN || this == EDGED;
    }

    /** What a page of this kind holds beyond white coverage, for a sentence. */
    public String contents() {
        return switch (this) {
            case PLAIN -> "colour glyphs";
            case EDGED, EDGED_CHANNEL -> "glyphs with an edge";
            case LCD -> "subpixel coverage";
            case SDF, MSDF, MTSDF -> "an " + Words.id(this) + " distance field";
        };
    }
}
