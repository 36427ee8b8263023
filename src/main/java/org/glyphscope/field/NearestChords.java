package org.glyphscope.field;

import java.util.Arrays;

/**
 * For each sample of a field, the nearest of some chords. Each chord visits only the samples within its reach, so the work
 * follows the length of the outline, where asking every sample about every edge follows its product with the area.
 * Distances are in samples, and positive in the ink.
 */
final class NearestChords {
    /**
     * The way past a chord's end counts for a little more than the way across it. So of two chords that are nearest at a
     * shared point, the one that faces the sample more squarely wins, and that one has the right sign.
     */
    private static final float PAST_THE_END = 1.001f;

    private final SampleGrid grid;
    private final double reach;

    /**
     * Two floats for each sample: the square of its distance to the nearest chord, and then its signed distance to the line
     * through that chord. Read as a long, the nearer of two is the smaller, which takes no branch to find.
     */
    private final long[] nearest;

    /** @param reach how far distances are measured */
    NearestChords(SampleGrid grid, double reach) {
        this.grid = grid;
        this.reach = reach;
        nearest = new long[grid.width() * grid.height()];
        Arrays.fill(nearest, packed((float) (reach * reach), Float.NaN));
    }

    /** The true signed distance of each sample from a silhouette, held to the reach. */
    static float[] distances(Silhouette silhouette, SampleGrid grid, double reach) {
        NearestChords all = new NearestChords(grid, reach);
        silhouette.contours().forEach(contour -> all.add(contour, new Contour.Side(0, contour.chords())));
        return all.distances(grid.inked(silhouette));
    }

    void add(Contour contour, Contour.Side side) {
        for (int chord = side.first(); chord < side.end(); chord++) {
            int i = chord < contour.chords() ? chord : chord - contour.chords();
            add(
                    grid.column(contour.xs[i]),
                    grid.row(contour.ys[i]),
                    grid.column(contour.xs[i + 1]),
                    grid.row(contour.ys[i + 1]));
        }
    }

    /** Takes in the chords of another, on the same grid. */
    void add(NearestChords other) {
        for (int at = 0; at < nearest.length; at++) {
            nearest[at] = Math.min(nearest[at], other.nearest[at]);
        }
    }

    float[] distances(boolean[] inked) {
        float[] distances = new float[nearest.length];
        for (int at = 0; at < nearest.length; at++) {
            float distance = (float) Math.sqrt(Float.intBitsToFloat((int) (nearest[at] >>> Integer.SIZE)));
            distances[at] = inked[at] ? distance : -distance;
        }
        return distances;
    }

    /** The signed distance to the nearest chord if it ran on past its ends; NaN where none is within reach. */
    float offset(int sample) {
        return Float.intBitsToFloat((int) nearest[sample]);
    }

    private void add(double x0, double y0, double x1, double y1) {
        double length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        if (length == 0) {
            return;
        }
        float dx = (float) ((x1 - x0) / length);
        float dy = (float) ((y1 - y0) / length);
        float half = (float) (length / 2);
        double middleX = (x0 + x1) / 2;
        double middleY = (y0 + y1) / 2;
        double reachX = Math.abs(x1 - x0) / 2 + reach;
        double reachY = Math.abs(y1 - y0) / 2 + reach;
        int width = grid.width();
        int left = Math.max(0, (int) (middleX - reachX + 1));
        int right = Math.min(width - 1, (int) (middleX + reachX));
        int top = Math.max(0, (int) (middleY - reachY + 1));
        int bottom = Math.min(grid.height() - 1, (int) (middleY + reachY));
        float firstX = (float) (left - middleX);
        float y = (float) (top - middleY);
        for (int row = top; row <= bottom; row++, y++) {
            float x = firstX;
            for (int at = row * width + left; at <= row * width + right; at++, x++) {
                float offset = y * dx - x * dy;
                float beyond = Math.abs(x * dx + y * dy) - half;
                float twicePast = beyond + Math.abs(beyond);
                nearest[at] = Math.min(
                        nearest[at], packed(offset * offset + PAST_THE_END / 4 * twicePast * twicePast, offset));
            }
        }
    }

    private static long packed(float square, float offset) {
        return (long) Float.floatToRawIntBits(square) << Integer.SIZE
                | Integer.toUnsignedLong(Float.floatToRawIntBits(offset));
    }
}
