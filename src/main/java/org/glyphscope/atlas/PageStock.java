package org.glyphscope.atlas;

import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.image.Argb;
import org.glyphscope.image.HiddenColor;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.pack.Extent;
import org.glyphscope.work.Limit;

/** What one atlas's pages are made of: it supplies the blank image, and turns the filled one into a page. */
record PageStock(PixelKind kind, PixelFormat format, double distanceRange) {
    static PageStock of(Rendering rendering) {
        return switch (rendering.raster()) {
            case Raster.Distance(BitmapFormat format, double range) ->
                format == BitmapFormat.SDF
                        ? new PageStock(PixelKind.SDF, PixelFormat.COVERAGE, range)
                        : new PageStock(PixelKind.valueOf(format.name()), PixelFormat.RGBA, range);
            case Raster.Lcd _ -> new PageStock(PixelKind.LCD, PixelFormat.RGBA, 0);
            case Raster.Color _ -> new PageStock(PixelKind.PLAIN, PixelFormat.RGBA, 0);
            case Raster.Coverage _ ->
                rendering.style().edge() > 0
                        ? new PageStock(PixelKind.EDGED, PixelFormat.RGBA, 0)
                        : new PageStock(PixelKind.PLAIN, PixelFormat.COVERAGE, 0);
        };
    }

    static void refuseIfTooMany(int pageCount, Extent size) {
        Limit.PAGE_COUNT.check(pageCount, "The atlas");
        Limit.ATLAS_TEXELS.check((long) pageCount * size.width() * size.height(), "The atlas");
    }

    Pixels blank(Extent size) {
        return kind == PixelKind.MSDF
                ? Pixels.filled(size.width(), size.height(), Argb.BLACK)
                : Pixels.blank(size.width(), size.height(), format);
    }

    Page page(Pixels filled) {
        if (kind == PixelKind.PLAIN && format == PixelFormat.RGBA) {
            HiddenColor.fill(filled);
        }
        AlphaConvention alpha = kind == PixelKind.MSDF ? AlphaConvention.OPAQUE : AlphaConvention.STRAIGHT;
        return new Page("", filled.width(), filled.height(), filled, kind, alpha, distanceRange);
    }
}
