package org.glyphscope.check.measure;

import java.util.HashMap;
import java.util.Map;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/** Reads any kind of page as one value a texel, in alpha: its coverage, or its distance with the inside high. */
public final class Ink {
    /** The largest value of a distance field that is outside the shape. */
    public static final int OUTSIDE = 127;
    /** The most that GetGlyphOutline's coverage reaches before it is rescaled. */
    public static final int UNSCALED_PEAK = 64;

    private static final int BACKGROUND_SAMPLES = 4096;

    private Ink() {}

    /** The image itself wherever its alpha is the ink already, so that the usual page is never copied. */
    static Pixels of(Page page, Pixels image, int channel) {
        if (image.format() == PixelFormat.COVERAGE) {
            return image;
        }
        if (channel != AtlasGlyph.ALL_CHANNELS) {
            int shift = 24 - 8 * Integer.numberOfTrailingZeros(channel);
            return image.map(PixelFormat.COVERAGE, argb -> argb << shift);
        }
        return switch (page.kind()) {
            case MSDF, MTSDF -> image.map(PixelFormat.COVERAGE, argb -> Argb.median(argb) << 24);
            case PLAIN, EDGED, LCD, SDF -> page.alpha() == AlphaConvention.OPAQUE ? againstBackground(image) : image;
        };
    }

    static int brightest(int argb) {
        return Math.max(Argb.red(argb), Math.max(Argb.green(argb), Argb.blue(argb)));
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

    /** An opaque page's ink is how far each texel is from the commonest colour: black, white or a colour key. */
    private static Pixels againstBackground(Pixels image) {
        int texels = image.width() * image.height();
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; i < texels; i += texels / BACKGROUND_SAMPLES | 1) {
            counts.merge(image.argb(i % image.width(), i / image.width()), 1, Integer::sum);
        }
        int background = counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(Argb.BLACK);
        return image.map(PixelFormat.COVERAGE, argb -> brightest(difference(argb, background)) << 24);
    }

    private static int difference(int first, int second) {
        return Argb.of(
                0,
                Math.abs(Argb.red(first) - Argb.red(second)),
                Math.abs(Argb.green(first) - Argb.green(second)),
                Math.abs(Argb.blue(first) - Argb.blue(second)));
    }
}
