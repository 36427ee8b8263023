package org.glyphscope.freetype.raster;

import org.glyphscope.error.BadInputException;
import org.glyphscope.field.DistanceField;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.freetype.face.Sizing;
import org.glyphscope.image.Rect;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/** Loads a glyph for its distance field. The outline is unhinted, since a field is drawn at sizes other than its own. */
final class DistanceFieldRenderer {
    /** FreeType rounds points to 1/64 pixel, which shows once a field is magnified, so outlines are loaded this big. */
    private static final double FINE_EM = 2048;

    private DistanceFieldRenderer() {}

    static GlyphBitmap render(GlyphLoader loader, int glyphIndex, Raster.Distance raster) {
        Sizing sizing = loader.sizing();
        if (sizing.scale().isStrike()) {
            throw new BadInputException(
                    loader.face().source().key().file() + " has no outlines to make a distance field from.");
        }
        Sizing large = Sizing.ofOutlines(FINE_EM, sizing.line(), sizing.design());
        double shrink = sizing.scale().emPixels() / FINE_EM;

        try {
            GlyphLoader fine = new GlyphLoader(
                    loader.face().sizedTo(large.scale()),
                    loader.rendering().withRasterizer(Rasterizer.FREETYPE),
                    large);
            FT_GlyphSlot slot = fine.load(glyphIndex, false);
            double advance = fine.advance(slot) * shrink;
            // Checked first, because a damaged outline may be enormous.
            Rect bounds = Bitmaps.bounds(slot.outline());
            loader.checkSize(Rect.covering(0, 0, bounds.width() * shrink, bounds.height() * shrink));
            return DistanceField.of(
                    glyphIndex,
                    Outlines.read(slot.outline()),
                    shrink,
                    advance,
                    raster,
                    () -> "The distance field of glyph " + glyphIndex + " in "
                            + loader.face().source().key().file());
        } finally {
            loader.face().sizedTo(sizing.scale());
        }
    }
}
