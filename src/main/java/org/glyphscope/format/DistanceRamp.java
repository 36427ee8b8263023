package org.glyphscope.format;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.glyphscope.image.Pixels;

/**
 * Recognises a distance field that its descriptor does not declare, as Hiero's and early msdf-bmfont's do not. A
 * distance changes by the same amount from each texel to the next, near the edge and far from it. Coverage jumps, and
 * a blur or a glow flattens out.
 */
public final class DistanceRamp {
    private static final int EDGE = 128;
    /** Values this close to 0 or 255 may have been clamped. */
    private static final int MARGIN = 12;

    private static final int MOST_ROWS = 192;
    private static final int FEWEST_SAMPLES = 200;
    /** A steeper ramp, of under 2.5 texels, cannot be told from antialiasing. */
    private static final int STEEPEST = 102;

    private static final double TOLERANCE = 0.15;
    private static final double LEAST_SHARE = 0.55;
    private static final double MOST_CLIFFS = 0.03;

    /** For each length of gradient, how many texels have it. */
    private final int[] nearEdge = new int[362];

    private final int[] farOutside = new int[362];
    /** Texels inside a glyph, and those of them that have a blank neighbour, as a hairline's coverage does. */
    private int inside;

    private int cliffs;

    private DistanceRamp() {}

    /** The range in texels of the field that {@code value} picks out of each colour, or 0 if it is no field. */
    public static double rangeOf(Pixels image, IntUnaryOperator value) {
        DistanceRamp ramp = new DistanceRamp();
        int step = Math.ceilDiv(image.height(), MOST_ROWS);
        for (int y = 0; y < image.height() - 1; y += step) {
            for (int x = 0; x < image.width() - 1; x++) {
                int here = value.applyAsInt(image.argb(x, y));
                if (here > MARGIN) {
                    ramp.count(here, value.applyAsInt(image.argb(x + 1, y)), value.applyAsInt(image.argb(x, y + 1)));
                }
            }
        }
        return ramp.range();
    }

    private void count(int here, int right, int below) {
        if (here >= EDGE) {
            inside++;
            cliffs += Math.min(right, below) <= MARGIN ? 1 : 0;
        }
        int across = right - here;
        int down = below - here;
        int level = here + (across + down) / 4;
        int length = (int) Math.round(Math.sqrt(across * across + down * down));
        if (level < EDGE / 2) {
            farOutside[length]++;
        } else if (level < EDGE + MARGIN) {
            nearEdge[length]++;
        }
    }

    private double range() {
        int slope = median(nearEdge);
        boolean steady = share(nearEdge, slope) >= LEAST_SHARE && share(farOutside, slope) >= LEAST_SHARE / 1.5;
        boolean enough = Arrays.stream(nearEdge).sum() >= FEWEST_SAMPLES
                && inside >= FEWEST_SAMPLES / 4
                && cliffs < MOST_CLIFFS * inside;
        return steady && enough && slope > 0 && slope <= STEEPEST ? Math.round(2 * 255.0 / slope) / 2.0 : 0;
    }

    private static int median(int[] histogram) {
        int length = 0;
        for (int left = Arrays.stream(histogram).sum() / 2; left > histogram[length]; length++) {
            left -= histogram[length];
        }
        return length;
    }

    private static double share(int[] histogram, int slope) {
        int slack = (int) Math.max(1, Math.round(slope * TOLERANCE));
        int from = Math.max(0, slope - slack);
        int to = Math.min(histogram.length, slope + slack + 1);
        return Arrays.stream(histogram, from, to).sum()
                / Math.max(1.0, Arrays.stream(histogram).sum());
    }
}
