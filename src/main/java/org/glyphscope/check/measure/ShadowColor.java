package org.glyphscope.check.measure;

import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/** Tells a glyph from a drop shadow of any colour, by that colour. */
final class ShadowColor {
    /** Of 255: the least difference between the shadow's colour and the glyph's. */
    private static final int CONTRAST = 96;

    /** Of 255: two colours that are nearer than this are the same. */
    private static final int SAME_COLOR = 24;

    /** Of 255: a fainter texel's colour is not reliable. */
    private static final int FAINT = 32;

    private ShadowColor() {}

    /** Whether more of a glyph's ink is light than dark. The two images are of one rectangle. */
    static boolean isMostlyLight(Pixels light, Pixels coverage) {
        int half = light.peakAlpha() / 2;
        long balance = 0;
        for (int y = 0; y < light.height(); y++) {
            for (int x = 0; x < light.width(); x++) {
                int alpha = coverage.alpha(x, y);
                balance += 255 * light.alpha(x, y) > half * alpha ? alpha : -alpha;
            }
        }
        return balance > 0;
    }

    /**
     * The texels of a glyph that are not its shadow; empty if it shows none. A shadow has the colour of the lowest ink.
     * Unlike the last colour of a gradient, it shows higher up too: beside the stems, or under the bars.
     *
     * @param image with straight alpha
     */
    static Rect inkAbove(Pixels image) {
        Rect ink = image.inkBounds(FAINT);
        if (ink.isEmpty()) {
            return Rect.EMPTY;
        }
        int shadow = IntStream.range(ink.x(), ink.right())
                .mapToObj(x -> image.argb(x, ink.bottom() - 1))
                .max(Comparator.comparingInt(Argb::alpha))
                .orElseThrow();
        IntUnaryOperator distance = argb -> Argb.difference(argb | Argb.BLACK, shadow | Argb.BLACK);
        Rect shaded = image.map(PixelFormat.COVERAGE, argb -> distance.applyAsInt(argb) <= SAME_COLOR ? argb : 0)
                .inkBounds(FAINT);
        Pixels other =
                image.map(PixelFormat.COVERAGE, argb -> (Argb.alpha(argb) * distance.applyAsInt(argb) / 255) << 24);
        int peak = other.peakAlpha();
        return peak >= CONTRAST && 3 * shaded.height() > ink.height() ? other.inkBounds(peak / 3) : Rect.EMPTY;
    }
}
