package org.glyphscope.atlas;

import org.glyphscope.image.Argb;
import org.glyphscope.image.HiddenColor;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/**
 * One texture of an atlas.
 *
 * @param file the image's name as the descriptor gives it; empty for a page that is not saved yet
 * @param width what the descriptor says (scaleW), which the image may contradict
 * @param height likewise (scaleH)
 * @param pixels null when the image could not be read
 * @param distanceRange in texels; 0 unless {@code kind} is a distance field
 */
public record Page(
        String file,
        int width,
        int height,
        @Nullable Pixels pixels,
        PixelKind kind,
        AlphaConvention alpha,
        double distanceRange) {

    /** What a part of this page covers when drawn texel for pixel: a distance field's shape, and otherwise itself. */
    public Pixels coverageOf(Pixels part) {
        if (!kind.isDistance()) {
            return part;
        }
        return part.map(PixelFormat.COVERAGE, argb -> {
            double distance = ((kind == PixelKind.SDF ? Argb.alpha(argb) : Argb.median(argb)) - 127.5) * distanceRange;
            return Math.clamp(Math.round(127.5 + distance), 0, 255) << 24;
        });
    }

    /** What the descriptor says, as a rectangle. */
    public Rect declaredBounds() {
        return new Rect(0, 0, width, height);
    }

    /** This page with another image, whose size it takes. */
    public Page withPixels(Pixels image, AlphaConvention convention) {
        return new Page(file, image.width(), image.height(), image, kind, convention, distanceRange);
    }

    /** The same, but it keeps the declared size, which the rectangles are measured in even where the image has another. */
    public Page withTexels(Pixels image, AlphaConvention convention) {
        return new Page(file, width, height, image, kind, convention, distanceRange);
    }

    /** This page premultiplied, if it has an image with straight alpha. */
    public Page premultiplied() {
        return pixels == null || alpha != AlphaConvention.STRAIGHT
                ? this
                : withTexels(pixels.map(PixelFormat.RGBA, Argb::premultiplied), AlphaConvention.PREMULTIPLIED);
    }

    /** This page with straight alpha and no fringe, if it has an image that is premultiplied. */
    public Page straightened() {
        if (pixels == null || alpha != AlphaConvention.PREMULTIPLIED) {
            return this;
        }
        Pixels straight = pixels.map(PixelFormat.RGBA, Argb::straight);
        HiddenColor.fill(straight);
        return withTexels(straight, AlphaConvention.STRAIGHT);
    }
}
