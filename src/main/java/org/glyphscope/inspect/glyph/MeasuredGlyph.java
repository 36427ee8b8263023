package org.glyphscope.inspect.glyph;

import java.util.function.Supplier;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.subject.GlyphId;
import org.jspecify.annotations.Nullable;

/**
 * One glyph's numbers in pixels, y-up, whether a rasterizer or a descriptor gave them. A descriptor's may be fractions.
 *
 * @param glyphIndex {@link AtlasGlyph#NO_INDEX} where a descriptor has none, and 0 for a character that the font lacks
 * @param pixels gives the bitmap, which for an atlas is cut from its page on each call
 * @param missing whether this is the font's glyph 0, standing in for a character that it lacks
 * @param entry where a descriptor has it on its pages; null without one
 */
public record MeasuredGlyph(
        GlyphId id,
        int glyphIndex,
        double blackBoxX,
        double blackBoxY,
        double originX,
        double originY,
        double cellIncX,
        Supplier<GlyphBitmap> pixels,
        boolean missing,
        @Nullable AtlasGlyph entry) {

    static MeasuredGlyph of(GlyphId id, GlyphBitmap bitmap) {
        GlyphMetrics metrics = bitmap.metrics();
        return new MeasuredGlyph(
                id,
                bitmap.glyphIndex(),
                metrics.blackBoxX(),
                metrics.blackBoxY(),
                metrics.originX(),
                metrics.originY(),
                metrics.cellIncX(),
                () -> bitmap,
                bitmap.glyphIndex() == 0 && id.codePoint() >= 0,
                null);
    }

    static MeasuredGlyph of(Atlas atlas, int number) {
        AtlasGlyph glyph = atlas.glyphs().get(number);
        return new MeasuredGlyph(
                GlyphId.of(glyph),
                glyph.glyphIndex(),
                glyph.width(),
                glyph.height(),
                glyph.xOffset(),
                atlas.base() - glyph.yOffset(),
                glyph.advance(),
                () -> cut(atlas, number),
                false,
                glyph);
    }

    /** A font's glyph after the user's corrections. Its bitmap keeps the font's own metrics. */
    MeasuredGlyph corrected(Corrections corrections) {
        int character = missing ? AtlasGlyph.NO_CHARACTER : id.codePoint();
        return new MeasuredGlyph(
                id,
                glyphIndex,
                blackBoxX,
                blackBoxY,
                originX + corrections.right(character, cellIncX),
                originY - corrections.down(character),
                corrections.advance(character, cellIncX),
                pixels,
                missing,
                entry);
    }

    public GlyphBitmap bitmap() {
        return pixels.get();
    }

    /** How far a correction has moved a font's glyph from its outline. An atlas's glyph has no outline of its own. */
    public double movedRight() {
        return entry == null ? originX - bitmap().metrics().originX() : 0;
    }

    public double movedDown() {
        return entry == null ? bitmap().metrics().originY() - originY : 0;
    }

    /** The texels of an atlas's rectangle, laid out as a rasterizer's buffer is. */
    private static GlyphBitmap cut(Atlas atlas, int number) {
        AtlasGlyph glyph = atlas.glyphs().get(number);
        Page page = atlas.pageOf(glyph);
        Pixels texels = GlyphImages.cutFrom(atlas).alone(number);
        BitmapFormat format = formatOf(page == null ? PixelKind.PLAIN : page.kind(), texels.format());
        int rowBytes = texels.width() * texels.format().bytes();
        int pitch = format.pitch(texels.width());
        byte[] buffer = new byte[pitch * texels.height()];
        for (int y = 0; y < texels.height(); y++) {
            System.arraycopy(texels.data(), y * rowBytes, buffer, y * pitch, rowBytes);
        }
        GlyphMetrics whole = new GlyphMetrics(
                texels.width(),
                texels.height(),
                (int) Math.round(glyph.xOffset()),
                (int) Math.round(atlas.base() - glyph.yOffset()),
                (int) Math.round(glyph.advance()));
        String failure = texels.bounds().isEmpty() && !glyph.isEmpty() ? "its page is missing or too small" : null;
        return new GlyphBitmap(
                glyph.glyphIndex(), whole, glyph.advance(), format, texels.width(), texels.height(), buffer, failure);
    }

    private static BitmapFormat formatOf(PixelKind kind, PixelFormat texels) {
        return switch (texels) {
            case COVERAGE -> kind.isDistance() ? BitmapFormat.SDF : BitmapFormat.GRAY;
            case RGBA -> kind == PixelKind.MTSDF ? BitmapFormat.MTSDF : BitmapFormat.COLOR;
        };
    }
}
