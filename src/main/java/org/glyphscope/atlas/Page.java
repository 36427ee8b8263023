package org.glyphscope.atlas;

import org.glyphscope.image.Pixels;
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

    /** This page with another image, whose size it takes. */
    public Page withPixels(Pixels image, AlphaConvention convention) {
        return new Page(file, image.width(), image.height(), image, kind, convention, distanceRange);
    }
}
