package org.glyphscope.inspect.glyph;

import java.util.function.ToDoubleFunction;

/** The numbers of a glyph, under our names and Win32's. */
@SuppressWarnings("ImmutableEnumChecker") // The getters hold nothing.
public enum GlyphField {
    BLACK_BOX_X(
            "blackBoxX",
            "box width",
            "gmBlackBoxX",
            "The bitmap's width. GDI reports 1 for a glyph with no ink.",
            MeasuredGlyph::blackBoxX),
    BLACK_BOX_Y(
            "blackBoxY",
            "box height",
            "gmBlackBoxY",
            "The bitmap's height. GDI cuts it at the line's top and bottom.",
            MeasuredGlyph::blackBoxY),
    ORIGIN_X(
            "originX",
            "origin x",
            "gmptGlyphOrigin.x",
            "From the pen to the bitmap's left edge. BMFont's xoffset.",
            MeasuredGlyph::originX),
    ORIGIN_Y(
            "originY",
            "origin y",
            "gmptGlyphOrigin.y",
            "From the baseline up to the bitmap's top. BMFont's base less yoffset.",
            MeasuredGlyph::originY),
    CELL_INC_X(
            "cellIncX",
            "cell increment",
            "gmCellIncX",
            "From this pen to the next, before kerning. BMFont's xadvance.",
            MeasuredGlyph::cellIncX);

    private final MetricName name;
    private final ToDoubleFunction<MeasuredGlyph> getter;

    GlyphField(String key, String title, String win32, String help, ToDoubleFunction<MeasuredGlyph> getter) {
        this.name = new MetricName(key, title, win32, help);
        this.getter = getter;
    }

    public MetricName names() {
        return name;
    }

    public double of(MeasuredGlyph glyph) {
        return getter.applyAsDouble(glyph);
    }
}
