package org.glyphscope.atlas;

import java.util.List;
import java.util.stream.IntStream;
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
        List<Rect> pageBounds = IntStream.range(0, atlas.pages().size())
                .mapToObj(atlas::boundsOf)
                .toList();
        return number -> {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            Page page = atlas.pageOf(glyph);
            Pixels image = page == null ? null : page.pixels();
            Rect bounds = page == null ? Rect.EMPTY : pageBounds.get(glyph.page());
            Rect area = glyph.texels();
            if (page == null || image == null || area.width() > bounds.width() || area.height() > bounds.height()) {
                return Pixels.blank(0, 0, PixelFormat.COVERAGE);
            }
            Pixels cut = bounds.equals(image.bounds()) ? image.crop(area) : stretched(image, bounds, area);
            return straightened(cut, glyph, page);
        };
    }

    /** An area of the image as it is when stretched over {@code bounds}, by nearest texel. */
    private static Pixels stretched(Pixels image, Rect bounds, Rect area) {
        Pixels cut = Pixels.blank(area.width(), area.height(), image.format());
        Rect inside = area.intersection(bounds);
        for (int y = inside.y(); y < inside.bottom(); y++) {
            for (int x = inside.x(); x < inside.right(); x++) {
                int texel = image.argb(x * image.width() / bounds.width(), y * image.height() / bounds.height());
                cut.setArgb(x - area.x(), y - area.y(), texel);
            }
        }
        return cut;
    }

    private static Pixels straightened(Pixels cut, AtlasGlyph glyph, Page page) {
        if (cut.format() == PixelFormat.COVERAGE) {
            return cut;
        }
        if (glyph.isPacked()) {
            return cut.channel(glyph.channel());
        }
        if (!page.kind().isColor()) {
            return cut;
        }
        return switch (page.alpha()) {
            case STRAIGHT -> cut;
            case PREMULTIPLIED -> cut.map(PixelFormat.RGBA, Argb::straight);
            case OPAQUE ->
                cut.map(
                        PixelFormat.COVERAGE,
                        argb -> Math.max(Argb.red(argb), Math.max(Argb.green(argb), Argb.blue(argb))) << 24);
        };
    }
}
