package org.glyphscope.font.effect;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Changes a rasterized glyph's pixels and their box, but never its advance or the line. An effect is a value that
 * several threads apply at once.
 */
public interface GlyphEffect {
    /** @param ink what the effects before this one left; the first gets the glyph in white. It is never empty */
    GlyphInk apply(GlyphInk ink, Context context);

    /**
     * Whether the result has final colours, which need a colour page. Otherwise it is a white fill on a black
     * edge, which is how BMFont stores an outline.
     */
    boolean bakesColor();

    /** The same effect for a font that is {@code factor} times as large. */
    GlyphEffect scaled(double factor);

    /** In pixels: what a BMFont descriptor declares as {@code outline} for this effect. */
    default double outlineWidth() {
        return 0;
    }

    /**
     * What the glyph's source knows beyond its pixels.
     *
     * @param coverage the glyph in white, before any effect
     * @param stroker gives the glyph's outline grown by a radius in pixels; null for a glyph that has no outline
     */
    record Context(
            GlyphInk coverage, double emPixels, @Nullable DoubleFunction<GlyphInk> stroker) {}
}
