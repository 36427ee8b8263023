package org.glyphscope.atlas;

import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/** Each glyph of an atlas alone, with no neighbour to bleed in and with straight alpha. Any thread may ask. */
@FunctionalInterface
public interface GlyphImages {
    /** The image that belongs on {@link AtlasGlyph#texels()} of the glyph with this number. */
    Pixels alone(int number);

    /** Cuts each glyph out of its own rectangle. One whose page is missing, or far too small for it, has no pixels. */
    static GlyphImages cutFrom(Atlas atlas) {
        return number -> {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            Page page = atlas.pageOf(glyph);
            Pixels image = page == null ? null : page.pixels();
            Rect area = glyph.texels();
            if (page == null || image == null || area.width() > image.width() || area.height() > image.height()) {
                return Pixels.blank(0, 0, PixelFormat.COVERAGE);
            }
            return straightened(image.crop(area), glyph.channel(), page);
        };
    }

    private static Pixels straightened(Pixels cut, int channel, Page page) {
        if (cut.format() == PixelFormat.COVERAGE) {
            return cut;
        }
        if (Integer.bitCount(channel) == 1 && channel <= 8) {
            int shift = 24 - 8 * Integer.numberOfTrailingZeros(channel);
            return cut.map(PixelFormat.COVERAGE, argb -> argb << shift);
        }
        if (page.kind() != PixelKind.PLAIN && page.kind() != PixelKind.EDGED) {
            return cut;
        }
        return switch (page.alpha()) {
            case STRAIGHT -> cut;
            case PREMULTIPLIED -> cut.map(PixelFormat.RGBA, Argb::straight);
            case OPAQUE -> cut.map(PixelFormat.COVERAGE, argb -> Argb.green(argb) << 24);
        };
    }
}
