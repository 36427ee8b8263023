package org.glyphscope.atlas.bake;

import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Raster;
import org.glyphscope.image.Argb;
import org.glyphscope.image.HiddenColor;
import org.glyphscope.image.Matte;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.pack.Extent;

/**
 * The properties that all pages of an atlas share. It supplies a blank image, and turns the filled one into a page.
 *
 * @param background the colour of a texel that no glyph has
 */
record PageTemplate(PixelKind kind, PixelFormat format, AlphaConvention alpha, FieldRange range, int background) {
    /** The first font decides the kind of the pages, and any source with colours makes them RGBA. */
    static PageTemplate of(FontStack fonts) {
        // Beside a picture's colours, a white fill on a black edge is only more colour.
        PixelKind kind = fonts.pictured().length > 0
                ? PixelKind.PLAIN
                : PixelKind.of(fonts.first().format());
        FieldRange range = fonts.first().rendering().raster() instanceof Raster.Distance field
                ? FieldRange.centered(field.range())
                : FieldRange.NONE;
        return kind == PixelKind.MSDF
                ? new PageTemplate(kind, PixelFormat.RGBA, AlphaConvention.OPAQUE, range, Argb.BLACK)
                : new PageTemplate(kind, fonts.texelFormat(), AlphaConvention.STRAIGHT, range, 0);
    }

    /** Pages that hold the same as {@code page} does, at its declared size. */
    static PageTemplate like(Page page, PixelFormat format, AlphaConvention alpha) {
        Pixels image = page.pixels();
        if (image == null) {
            return new PageTemplate(page.kind(), format, alpha, page.range(), 0);
        }
        int opaque = page.kind().isDistance() ? Argb.BLACK : Matte.commonestColor(image);
        FieldRange range = page.range().scaled((double) page.bounds().width() / image.width());
        return new PageTemplate(page.kind(), format, alpha, range, alpha == AlphaConvention.OPAQUE ? opaque : 0);
    }

    static void refuseIfTooMany(int pageCount, Extent size) {
        Limit.PAGE_COUNT.check(pageCount, "The atlas");
        Limit.ATLAS_TEXELS.check((long) pageCount * size.width() * size.height(), "The atlas");
    }

    Pixels blank(Extent size) {
        return background == 0
                ? Pixels.blank(size.width(), size.height(), format)
                : Pixels.filled(size.width(), size.height(), background);
    }

    Page page(Pixels filled) {
        if (kind == PixelKind.PLAIN && format == PixelFormat.RGBA && alpha == AlphaConvention.STRAIGHT) {
            HiddenColor.fill(filled);
        }
        return Page.of(filled, kind, alpha, range);
    }
}
