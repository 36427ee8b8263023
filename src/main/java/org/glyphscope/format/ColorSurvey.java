package org.glyphscope.format;

import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/**
 * What one pass over an image's texels shows.
 *
 * @param opaque every alpha is 255
 * @param gray no texel that shows has a hue
 * @param premultiplied no channel is above its alpha, and some partly transparent texel has colour to prove it
 * @param white every texel that shows is white, with straight or premultiplied alpha as the case may be
 */
record ColorSurvey(boolean opaque, boolean gray, boolean premultiplied, boolean white) {
    /** Allows for an encoder that rounds its products up. */
    private static final int ROUNDING = 1;

    static ColorSurvey of(Pixels image) {
        if (image.format() == PixelFormat.COVERAGE) {
            return new ColorSurvey(false, true, false, true);
        }
        boolean opaque = true;
        boolean gray = true;
        boolean withinAlpha = true;
        boolean translucentColor = false;
        boolean straightWhite = true;
        boolean premultipliedWhite = true;
        byte[] data = image.data();
        for (int i = 0; i < data.length; i += 4) {
            int alpha = data[i + 3] & 0xFF;
            int most = Math.max(data[i] & 0xFF, Math.max(data[i + 1] & 0xFF, data[i + 2] & 0xFF));
            int least = Math.min(data[i] & 0xFF, Math.min(data[i + 1] & 0xFF, data[i + 2] & 0xFF));
            opaque &= alpha == 255;
            withinAlpha &= most <= alpha + ROUNDING;
            if (alpha > 0) {
                gray &= most == least;
                translucentColor |= alpha < 255 - ROUNDING && most > 0;
                straightWhite &= least == 255;
                premultipliedWhite &= least >= alpha - ROUNDING;
            }
        }
        boolean premultiplied = withinAlpha && translucentColor;
        return new ColorSurvey(opaque, gray, premultiplied, premultiplied ? premultipliedWhite : straightWhite);
    }

    AlphaConvention convention() {
        if (opaque) {
            return AlphaConvention.OPAQUE;
        }
        return premultiplied ? AlphaConvention.PREMULTIPLIED : AlphaConvention.STRAIGHT;
    }
}
