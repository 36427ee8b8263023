package org.glyphscope.check.measure;

import org.glyphscope.image.Pixels;

/** The levels of {@link org.glyphscope.atlas.Page#ink}, and how two images of ink compare. */
public final class InkLevels {
    /** The largest value of a distance field that is outside the shape. */
    public static final int OUTSIDE = 127;
    /** The most that GetGlyphOutline's coverage reaches before it is rescaled. */
    public static final int UNSCALED_PEAK = 64;

    private InkLevels() {}

    /** The share of the ink of two images of one size that they do not have in common. */
    public static double unlikeness(Pixels first, Pixels second) {
        long apart = 0;
        long all = 0;
        for (int y = 0; y < first.height(); y++) {
            for (int x = 0; x < first.width(); x++) {
                apart += Math.abs(first.alpha(x, y) - second.alpha(x, y));
                all += first.alpha(x, y) + second.alpha(x, y);
            }
        }
        return all == 0 ? 0 : (double) apart / (double) all;
    }
}
