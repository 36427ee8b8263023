package org.glyphscope.inspect.grid;

import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Reduction;
import org.glyphscope.job.Job;
import org.glyphscope.subject.GlyphId;

/**
 * A glyph for a cell of the grid.
 *
 * @param zoom pixels to a texel of the image, from 1 up
 * @param left from the cell's left edge, in pixels
 * @param top from the cell's top edge
 * @param colored whether its own colours count, or only its alpha
 */
public record Thumbnail(Pixels image, double zoom, int left, int top, boolean colored) {
    /** Shares of the cell's side. */
    private static final double EM = 0.52;

    private static final double BASELINE = 0.6;

    /** The most that texels are magnified. It matters only for an atlas whose line height is far too small. */
    private static final double MOST_ZOOM = 8;

    static List<Thumbnail> of(Font font, List<GlyphId> glyphs, int cell, Job job) {
        Rendering rendering = Rendering.gray(Math.rint(EM * cell))
                .withHinting(Hinting.LIGHT)
                .withRaster(font.info().hasColor() ? new Raster.Color() : Raster.Coverage.GRAY);
        ScaledFont scaled = font.scaled(rendering);
        double zoom = zoom(scaled.emPixels(), cell);
        return scaled
                .glyphs(glyphs.stream().mapToInt(glyph -> glyph.indexIn(font)).toArray(), job)
                .stream()
                .map(bitmap -> placed(
                        bitmap.texels(), bitmap.metrics().originY(), zoom, cell, bitmap.format() == BitmapFormat.COLOR))
                .toList();
    }

    /** A picture that stands for a character. */
    static Thumbnail of(FontStack fonts, int codePoint, int cell, Job job) {
        GlyphBitmap bitmap = fonts.picture(codePoint, job);
        return placed(
                bitmap.texels(), bitmap.metrics().originY(), zoom(fonts.first().emPixels(), cell), cell, true);
    }

    /** These fonts and pictures at the size of a cell. */
    static FontStack forCell(FontStack fonts, int cell) {
        return fonts.withFonts(font -> font.font().scaled(Rendering.gray(Math.rint(EM * cell))));
    }

    static List<Thumbnail> of(Atlas atlas, List<GlyphId> glyphs, int cell) {
        GlyphImages images = GlyphImages.cutFrom(atlas);
        double zoom = zoom(atlas.lineHeight() / 1.2, cell);
        return glyphs.stream()
                .map(id -> {
                    int number = id.numberIn(atlas);
                    AtlasGlyph glyph = atlas.glyphs().get(number);
                    Page page = atlas.pageOf(glyph);
                    Pixels image = page == null ? images.alone(number) : page.drawn(images.alone(number));
                    return placed(image, atlas.base() - glyph.yOffset(), zoom, cell, glyph.colored());
                })
                .toList();
    }

    /** A bitmap font or an atlas has its own size. A whole zoom keeps it sharp, if one comes near the cell's size. */
    private static double zoom(double emPixels, int cell) {
        double exact = emPixels > 0 ? Math.min(MOST_ZOOM, EM * cell / emPixels) : 1;
        double whole = Math.rint(exact);
        return whole >= 0.8 * exact && whole <= 1.3 * exact ? whole : exact;
    }

    private static Thumbnail placed(Pixels image, double originY, double zoom, int cell, boolean colored) {
        Pixels small = Reduction.to(zoom, image);
        double magnified = Math.max(1, zoom);
        return new Thumbnail(
                small,
                magnified,
                (int) ((cell - small.width() * magnified) / 2),
                (int) Math.round(BASELINE * cell - originY * zoom),
                colored);
    }
}
