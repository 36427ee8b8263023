package org.glyphscope.check.measure;

import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Background;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/** Reads any kind of page as one value a texel, in alpha: its coverage, or its distance with the inside high. */
public final class Ink {
    /** The largest value of a distance field that is outside the shape. */
    static final int OUTSIDE = 127;
    /** The most that GetGlyphOutline's coverage reaches before it is rescaled. */
    public static final int UNSCALED_PEAK = 64;

    private Ink() {}

    /** The image itself wherever its alpha is the ink already, so that the usual page is never copied. */
    static Pixels of(Page page, Pixels image, int channel) {
        if (image.format() == PixelFormat.COVERAGE) {
            return image;
        }
        if (channel != AtlasGlyph.ALL_CHANNELS) {
            return image.channel(channel);
        }
        return switch (page.kind()) {
            case MSDF, MTSDF -> image.map(PixelFormat.COVERAGE, argb -> Argb.median(argb) << 24);
            case PLAIN, EDGED, LCD, SDF -> page.alpha() == AlphaConvention.OPAQUE ? Background.ink(image) : image;
        };
    }

    /** The highest value. */
    public static int peak(Pixels ink) {
        byte[] data = ink.data();
        int step = ink.format().bytes();
        int peak = 0;
        for (int i = step - 1; i < data.length && peak < 255; i += step) {
            peak = Math.max(peak, data[i] & 0xFF);
        }
        return peak;
    }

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
