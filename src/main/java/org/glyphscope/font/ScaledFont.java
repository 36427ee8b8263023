package org.glyphscope.font;

import java.util.List;
import org.glyphscope.job.Job;

/** A font at one size and raster. A call that renders, kerns or shapes waits for the rasterizer's threads. */
public interface ScaledFont extends GlyphSource {
    Font font();

    Rendering rendering();

    /** The pixels per em that the size came to. */
    double emPixels();

    LineMetrics line();

    @Override
    default int glyphCount() {
        return font().info().glyphCount();
    }

    @Override
    default int glyphIndex(int codePoint) {
        return font().glyphIndex(codePoint);
    }

    @Override
    default BitmapFormat format() {
        return rendering().format();
    }

    /** From the baseline up to the top of the capitals, in pixels: that of H, or a usual height if there is none. */
    default double capHeight() {
        int capital = glyphIndex('H');
        Rendering plain = rendering().withRaster(Raster.Coverage.GRAY).withStyle(Style.PLAIN);
        GlyphBitmap bitmap = font().scaled(plain).glyph(capital);
        int top = bitmap.metrics().originY() - bitmap.texels().inkBounds(127).y();
        return capital == 0 || bitmap.isEmpty() || top <= 0 ? 0.7 * emPixels() : top;
    }

    default GlyphBitmap glyph(int glyphIndex) {
        return glyphs(new int[] {glyphIndex}, Job.unwatched()).getFirst();
    }

    /** The glyph with all its ink, where {@link Rasterizer#GDI} cuts it at the top or bottom of the cell. */
    GlyphBitmap unclipped(int glyphIndex);

    /** The outline that the bitmap is made from, or the same before hinting. Empty in a bitmap font. */
    Outline outline(int glyphIndex, boolean hinted);

    /**
     * Shapes each run of a text with HarfBuzz, and gives its glyphs in reading order.
     *
     * @param features switches as hb-shape takes them, such as "-liga" and "smcp"
     */
    List<List<ShapedGlyph>> shape(String text, List<BidiRun> runs, List<String> features, Job job);
}
