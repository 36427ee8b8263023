package org.glyphscope.diff;

import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/**
 * A glyph as it is drawn at scale 1, cut to its ink, with nothing left of how its atlas stores it.
 *
 * @param image with straight alpha; it has no pixels if the glyph has no ink
 * @param left from the pen to the image's left edge, in pixels
 * @param top from the line's top down to the image's top edge
 * @param field what the image was drawn from, if that is a distance field
 */
public record PlacedInk(
        Pixels image, double left, double top, @Nullable FieldTexels field) {
    public static final PlacedInk NONE = new PlacedInk(Pixels.blank(0, 0, PixelFormat.COVERAGE), 0, 0, null);

    /** Tools round differently when they multiply a colour by its alpha. */
    private static final int COLOR_TOLERANCE = 1;

    /** A picture of any text, with its top left this far from the pen and the line's top. */
    public static PlacedInk at(Pixels image, double left, double top) {
        return new PlacedInk(image, left, top, null);
    }

    static PlacedInk of(Atlas atlas, GlyphImages images, int number) {
        AtlasGlyph glyph = atlas.glyphs().get(number);
        Page page = atlas.pageOf(glyph);
        if (page == null || glyph.isEmpty()) {
            return NONE;
        }
        Pixels stored = images.alone(number);
        Pixels drawn = page.kind() == PixelKind.LCD
                ? stored.map(PixelFormat.RGBA, argb -> Argb.straight(Argb.withAlpha(argb, Argb.brightest(argb))))
                : page.drawn(stored);
        Rect ink = drawn.inkBounds(0);
        if (ink.isEmpty()) {
            return NONE;
        }
        double left = glyph.xOffset() - (glyph.x() - glyph.texels().x());
        double top = glyph.yOffset() - (glyph.y() - glyph.texels().y());
        return new PlacedInk(
                drawn.crop(ink),
                left + ink.x(),
                top + ink.y(),
                page.kind().isDistance()
                        ? new FieldTexels(stored, page.kind().isMultiChannelField(), page.range(), left, top)
                        : null);
    }

    /** The picture as it lies in a frame that is measured as it is. The rest of the frame is transparent. */
    public Pixels within(Rect frame) {
        return image.crop(frame.moved(-bounds().x(), -bounds().y()));
    }

    public boolean isBlank() {
        return image.bounds().isEmpty();
    }

    /** The pixels that it takes, to the nearest whole one. */
    public Rect bounds() {
        return image.bounds().moved((int) Math.round(left), (int) Math.round(top));
    }

    public PlacedInk lowered(double pixels) {
        return isBlank() ? this : at(image, left, top + pixels);
    }

    /** How many pixels ink would fill if it were solid, and its centre of gravity, from the pen and the line's top. */
    record Mass(double area, double x, double y) {}

    Mass mass() {
        long sum = 0;
        long across = 0;
        long down = 0;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                long alpha = image.alpha(x, y);
                sum += alpha;
                across += alpha * x;
                down += alpha * y;
            }
        }
        return new Mass(sum / 255.0, left + (double) across / sum, top + (double) down / sum);
    }

    /** Whether two pixels with straight alpha look the same on any background. */
    static boolean looksSame(int argb, int other) {
        return argb == other
                || (Argb.alpha(argb) == Argb.alpha(other)
                        && Argb.difference(Argb.premultiplied(argb), Argb.premultiplied(other)) <= COLOR_TOLERANCE);
    }
}
