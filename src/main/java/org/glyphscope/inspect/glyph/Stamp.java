package org.glyphscope.inspect.glyph;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/** A glyph's texels at a place in a picture, y-down, and how they are to be shown. */
public record Stamp(Pixels image, int x, int y, Look look) {
    public enum Look {
        /** Alpha, in the colour of the window's text. */
        INK,
        /** The same for each of red, green and blue. */
        SUBPIXEL,
        /** Its own colours. */
        COLOR,
        /** Its own colours, which may be white and black both, and so need a gray background. */
        ON_GRAY,
        /** Red, green and blue as data, whatever the alpha. */
        OPAQUE
    }

    static Stamp of(GlyphBitmap bitmap, int x, int y, int edgeColor) {
        PixelKind kind = PixelKind.of(bitmap.format());
        return kind.isMultiChannelField()
                ? new Stamp(bitmap.texels(), x, y, Look.OPAQUE)
                : of(bitmap.texels(), kind, bitmap.format() == BitmapFormat.COLOR, x, y, edgeColor);
    }

    /** An atlas's glyph as it is drawn, with its pen at {@code penX} and its line's top at {@code top}. */
    static Stamp drawn(Atlas atlas, GlyphImages images, int number, double penX, double top, int edgeColor) {
        AtlasGlyph glyph = atlas.glyphs().get(number);
        Page page = atlas.pageOf(glyph);
        Pixels image = page == null ? images.alone(number) : page.drawn(images.alone(number));
        int x = (int) Math.round(penX + glyph.xOffset() + glyph.texels().x() - glyph.x());
        int y = (int) Math.round(top + glyph.yOffset() + glyph.texels().y() - glyph.y());
        return of(image, page == null ? PixelKind.PLAIN : page.kind(), glyph.colored(), x, y, edgeColor);
    }

    private static Stamp of(Pixels image, PixelKind kind, boolean colored, int x, int y, int edgeColor) {
        if (kind.isEdged()) {
            return new Stamp(image.map(PixelFormat.RGBA, argb -> withEdge(argb, edgeColor)), x, y, Look.ON_GRAY);
        }
        if (kind == PixelKind.LCD) {
            return new Stamp(image, x, y, Look.SUBPIXEL);
        }
        if (!colored && image.format() == PixelFormat.RGBA) {
            // A baked style may hold any colours, white and black among them.
            Pixels white = image.asCoverageIfWhite();
            return new Stamp(white, x, y, white.format() == PixelFormat.RGBA ? Look.ON_GRAY : Look.INK);
        }
        return new Stamp(image, x, y, colored ? Look.COLOR : Look.INK);
    }

    public Rect area() {
        return image.bounds().moved(x, y);
    }

    Stamp shownAs(Look other) {
        return new Stamp(image, x, y, other);
    }

    /** A white fill, by its share in red, over the edge's colour. */
    private static int withEdge(int argb, int edgeColor) {
        return Argb.withAlpha(Argb.mixed(edgeColor, Argb.WHITE, argb), Argb.alpha(argb));
    }
}
