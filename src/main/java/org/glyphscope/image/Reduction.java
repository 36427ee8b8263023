package org.glyphscope.image;

import org.glyphscope.work.Parallel;

/** Shrinks images for looking at. Colours are weighted by alpha, so what hides under alpha 0 does not show. */
public final class Reduction {
    private Reduction() {}

    /** Each pixel of the result is the mean of a square of {@code factor} pixels a side. */
    public static Pixels by(int factor, Pixels image) {
        Pixels small =
                Pixels.blank(Math.ceilDiv(image.width(), factor), Math.ceilDiv(image.height(), factor), image.format());
        Parallel.forEach(small.height(), y -> {
            for (int x = 0; x < small.width(); x++) {
                small.setArgb(x, y, mean(image, x * factor, y * factor, factor));
            }
        });
        return small;
    }

    private static int mean(Pixels image, int left, int top, int factor) {
        long alphas = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        int right = Math.min(image.width(), left + factor);
        int bottom = Math.min(image.height(), top + factor);
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int argb = image.argb(x, y);
                long alpha = Argb.alpha(argb);
                alphas += alpha;
                red += alpha * Argb.red(argb);
                green += alpha * Argb.green(argb);
                blue += alpha * Argb.blue(argb);
            }
        }
        int count = (right - left) * (bottom - top);
        return alphas == 0
                ? Argb.CLEAR_WHITE
                : Argb.of((int) ((alphas + count / 2) / count), (int) (red / alphas), (int) (green / alphas), (int)
                        (blue / alphas));
    }
}
