package org.glyphscope.font;

import java.util.List;
import org.glyphscope.font.effect.GlyphEffect;

/** Everything besides the font that decides a glyph's metrics and pixels. */
public record Rendering(FontSize size, Rasterizer rasterizer, Hinting hinting, Raster raster, Style style) {
    /** FreeType's hinted gray at an em size in pixels. */
    public static Rendering gray(double emPixels) {
        return new Rendering(
                new FontSize.Em(emPixels), Rasterizer.FREETYPE, Hinting.NORMAL, Raster.Coverage.GRAY, Style.PLAIN);
    }

    /** The style's effects, or none if the raster does not take them. */
    public List<GlyphEffect> effects() {
        return raster.takesEffects() ? style.effects() : List.of();
    }

    /** How far the edge stroke reaches beyond the outline, in pixels; 0 without one. */
    public double outlineWidth() {
        return effects().stream().mapToDouble(GlyphEffect::outlineWidth).sum();
    }

    /** The format of the finished bitmaps. */
    public BitmapFormat format() {
        return raster.format().after(effects());
    }

    public Rendering withSize(FontSize other) {
        return new Rendering(other, rasterizer, hinting, raster, style);
    }

    public Rendering withRasterizer(Rasterizer other) {
        return new Rendering(size, other, hinting, raster, style);
    }

    public Rendering withHinting(Hinting other) {
        return new Rendering(size, rasterizer, other, raster, style);
    }

    public Rendering withRaster(Raster other) {
        return new Rendering(size, rasterizer, hinting, other, style);
    }

    public Rendering withStyle(Style other) {
        return new Rendering(size, rasterizer, hinting, raster, other);
    }
}
