package org.glyphscope.field;

import org.glyphscope.image.Rect;

/**
 * Where strokes crowd, error correction can only guess which texels to level. This settles it against the outline: it
 * blends the field as a shader does, at three points a texel each way, and gives each texel around a wrong spot the
 * channels that fit best. A texel's median, which is its own distance, never changes.
 */
final class ChannelFit {
    private static final int RGB = ChannelDistances.RGB;

    private static final int SUBSAMPLES = 3;
    /** From one fine point to the next, in texels. */
    private static final float STEP = 1f / SUBSAMPLES;
    /** In texels. Only this close to the outline does it matter how wrong a distance is. */
    private static final float BAND = STEP / 2;
    /** A point that is off by more than this is a wrong spot. */
    private static final float TOLERANCE = BAND / 2;

    private final float[] field;
    private final int width;
    private final int height;
    /** The true distance at each fine point, in fine steps. */
    private final float[] exact;

    /** @param field red, green and blue distances in texels, which {@link #improve} changes */
    ChannelFit(float[] field, Rect box, Silhouette silhouette) {
        this.field = field;
        this.width = box.width();
        this.height = box.height();
        this.exact = NearestChords.distances(silhouette, new SampleGrid(box, SUBSAMPLES), BAND * SUBSAMPLES);
    }

    /** @param uncorrected the field as it was before error correction */
    void improve(float[] uncorrected) {
        boolean[] suspect = suspects();
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                int at = (y * width + x) * RGB;
                if (suspect[y * width + x]) {
                    improve(x, y, uncorrected[at], uncorrected[at + 1], uncorrected[at + 2]);
                }
            }
        }
    }

    /** Whether each texel has a part in a wrong spot. */
    private boolean[] suspects() {
        boolean[] suspect = new boolean[width * height];
        for (int y = 0; y < height - 1; y++) {
            for (int x = 0; x < width - 1; x++) {
                float flat = flatValue(x, y);
                for (int down = 0; down < SUBSAMPLES; down++) {
                    for (int across = 0; across < SUBSAMPLES; across++) {
                        int fineX = x * SUBSAMPLES + across;
                        int fineY = y * SUBSAMPLES + down;
                        if ((flat == 0 ? errorAt(fineX, fineY) : errorOf(flat, fineX, fineY)) > TOLERANCE) {
                            int right = across > 0 ? 1 : 0;
                            int below = down > 0 ? width : 0;
                            int at = y * width + x;
                            suspect[at] = true;
                            suspect[at + right] = true;
                            suspect[at + below] = true;
                            suspect[at + below + right] = true;
                        }
                    }
                }
            }
        }
        return suspect;
    }

    /**
     * What is drawn all over the square between a texel and its neighbours to the right and below, if two channels are beyond
     * the band on one side at all four, as in most squares. Otherwise 0.
     */
    private float flatValue(int x, int y) {
        int inside = 0;
        int outside = 0;
        for (int at = (y * width + x) * RGB; at < (y * width + x + 1) * RGB; at++) {
            int below = at + width * RGB;
            inside += field[at] >= BAND && field[at + RGB] >= BAND && field[below] >= BAND && field[below + RGB] >= BAND
                    ? 1
                    : 0;
            outside += field[at] <= -BAND
                            && field[at + RGB] <= -BAND
                            && field[below] <= -BAND
                            && field[below + RGB] <= -BAND
                    ? 1
                    : 0;
        }
        return inside > 1 ? BAND : outside > 1 ? -BAND : 0;
    }

    /** Tries the texel with neither, either and both of its outer channels moved to the median. */
    private void improve(int x, int y, float red, float green, float blue) {
        double least = Double.POSITIVE_INFINITY;
        int at = (y * width + x) * RGB;
        float median = (float) median(red, green, blue);
        float[] best = new float[RGB];
        for (int candidate = 0; candidate < 4; candidate++) {
            float low = candidate % 2 == 0 ? median : Float.NEGATIVE_INFINITY;
            float high = candidate / 2 == 0 ? median : Float.POSITIVE_INFINITY;
            field[at] = Math.clamp(red, low, high);
            field[at + 1] = Math.clamp(green, low, high);
            field[at + 2] = Math.clamp(blue, low, high);
            double error = errorAround(x, y);
            if (error < least) {
                least = error;
                System.arraycopy(field, at, best, 0, RGB);
            }
        }
        System.arraycopy(best, 0, field, at, RGB);
    }

    /** The error at every fine point that a texel has a part in. */
    private double errorAround(int x, int y) {
        double error = 0;
        for (int fineY = (y - 1) * SUBSAMPLES + 1; fineY < (y + 1) * SUBSAMPLES; fineY++) {
            for (int fineX = (x - 1) * SUBSAMPLES + 1; fineX < (x + 1) * SUBSAMPLES; fineX++) {
                error += errorAt(fineX, fineY);
            }
        }
        return error;
    }

    /** Fine points are counted from the centre of the first texel. */
    private double errorAt(int fineX, int fineY) {
        int x = (int) ((fineX + 0.5f) * STEP);
        int y = (int) ((fineY + 0.5f) * STEP);
        int at = (y * width + x) * RGB;
        float across = fineX * STEP - x;
        float down = fineY * STEP - y;
        double drawn = median(blend(at, across, down), blend(at + 1, across, down), blend(at + 2, across, down));
        return errorOf(drawn, fineX, fineY);
    }

    private double errorOf(double drawn, int fineX, int fineY) {
        float wanted = exact[(fineY + SUBSAMPLES / 2) * width * SUBSAMPLES + fineX + SUBSAMPLES / 2] * STEP;
        return Math.abs(heldWithin(drawn, BAND) - heldWithin(wanted, BAND));
    }

    private float blend(int at, float across, float down) {
        int below = at + width * RGB;
        float upper = field[at] + across * (field[at + RGB] - field[at]);
        float lower = field[below] + across * (field[below + RGB] - field[below]);
        return upper + down * (lower - upper);
    }

    /** Written with absolute values, which compile to no branch, because most of the fitting's time is spent here. */
    private static double median(double a, double b, double c) {
        double middle = (a + b) / 2;
        return middle + heldWithin(c - middle, Math.abs(a - b) / 2);
    }

    private static double heldWithin(double value, double limit) {
        return (Math.abs(value + limit) - Math.abs(value - limit)) / 2;
    }
}
