package org.glyphscope.font.effect;

import java.util.Arrays;

/**
 * A Gaussian blur as three box blurs along each axis, so that its time does not depend on the radius. Each box has a
 * part of one more value at both ends, which gives it any variance, however small.
 */
final class Blur {
    private static final int PASSES = 3;

    /** The values on each side of the centre that count in full. */
    private final int radius;

    /** The weight of the next value on each side, from 0 to 1. */
    private final double rim;

    /** @param deviation the Gaussian's standard deviation, in pixels */
    Blur(double deviation) {
        double variance = deviation * deviation / PASSES;
        // A box of 2r + 1 values has the variance r (r + 1) / 3.
        radius = (int) ((Math.sqrt(12 * variance + 1) - 1) / 2);
        rim = (2 * radius + 1)
                * (variance - radius * (radius + 1) / 3.0)
                / (2 * ((radius + 1.0) * (radius + 1) - variance));
    }

    /** How many pixels a value spreads in each direction. */
    int reach() {
        return PASSES * (rim > 0 ? radius + 1 : radius);
    }

    /** Blurs rows of values in place. All beyond them counts as 0. */
    void apply(float[] values, int width, int height) {
        if (reach() == 0) {
            return;
        }
        float[] line = new float[Math.max(width, height) + 2 * (radius + 1)];
        for (int pass = 0; pass < PASSES; pass++) {
            for (int y = 0; y < height; y++) {
                box(values, y * width, 1, width, line);
            }
            for (int x = 0; x < width; x++) {
                box(values, x, width, height, line);
            }
        }
    }

    /** Blurs one row or column. {@code line} is room for a copy of it between two margins of zeros. */
    private void box(float[] values, int start, int step, int count, float[] line) {
        int margin = radius + 1;
        for (int i = 0; i < count; i++) {
            line[margin + i] = values[start + i * step];
        }
        Arrays.fill(line, margin + count, count + 2 * margin, 0);
        double share = 1 / (2 * radius + 1 + 2 * rim);
        double sum = 0;
        for (int i = margin; i <= margin + radius; i++) {
            sum += line[i];
        }
        for (int i = 0; i < count; i++) {
            float next = line[i + 2 * margin];
            values[start + i * step] = (float) ((sum + rim * (line[i] + next)) * share);
            sum += next - line[i + 1];
        }
    }
}
