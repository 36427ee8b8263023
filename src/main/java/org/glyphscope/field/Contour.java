package org.glyphscope.field;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.font.Outline.Point;

/** A closed polyline in pixels, y-up. Chord {@code i} runs from point {@code i} to the next, and the last point is the first. */
final class Contour {
    final double[] xs;
    final double[] ys;

    /** Whether the outline has a corner at each point, and not only a bend between two chords of a curve. */
    private final boolean[] corners;

    /** The box around it. */
    final Rectangle2D bounds;

    /**
     * A smooth stretch from one corner to the next.
     *
     * @param first its first chord
     * @param end the chord after its last, which is counted on where the side passes the contour's start
     */
    record Side(int first, int end) {}

    Contour(double[] xs, double[] ys, boolean[] corners) {
        this.xs = xs;
        this.ys = ys;
        this.corners = corners;
        double left = xs[0];
        double right = left;
        double bottom = ys[0];
        double top = bottom;
        for (int i = 1; i < xs.length; i++) {
            left = Math.min(left, xs[i]);
            right = Math.max(right, xs[i]);
            bottom = Math.min(bottom, ys[i]);
            top = Math.max(top, ys[i]);
        }
        bounds = new Rectangle2D.Double(left, bottom, right - left, top - bottom);
    }

    int chords() {
        return xs.length - 1;
    }

    /** With no corner the contour is one side; otherwise it is at least two. */
    List<Side> sides() {
        int[] starts =
                IntStream.range(0, chords()).filter(point -> corners[point]).toArray();
        if (starts.length == 0) {
            return List.of(new Side(0, chords()));
        }
        if (starts.length == 1) {
            starts = new int[] {starts[0], starts[0] + (chords() + 1) / 2};
        }
        List<Side> sides = new ArrayList<>();
        for (int i = 0; i < starts.length; i++) {
            sides.add(new Side(starts[i], i + 1 < starts.length ? starts[i + 1] : starts[0] + chords()));
        }
        return sides;
    }

    /** From a side's first point to its last. */
    Point span(Side side) {
        int from = side.first % chords();
        int to = side.end % chords();
        return new Point(xs[to] - xs[from], ys[to] - ys[from]);
    }

    /** 1 if it runs anticlockwise, and otherwise -1. */
    int turn() {
        double area = 0;
        for (int i = 0; i < chords(); i++) {
            area += xs[i] * ys[i + 1] - xs[i + 1] * ys[i];
        }
        return area > 0 ? 1 : -1;
    }

    /** How many times it runs anticlockwise around a point that is not on it. */
    int windingAround(double x, double y) {
        if (!bounds.contains(x, y)) {
            return 0;
        }
        int winding = 0;
        for (int i = 0; i < chords(); i++) {
            if ((ys[i] <= y) != (ys[i + 1] <= y)
                    && xs[i] + (xs[i + 1] - xs[i]) * (y - ys[i]) / (ys[i + 1] - ys[i]) > x) {
                winding += ys[i + 1] > ys[i] ? 1 : -1;
            }
        }
        return winding;
    }

    void reverse() {
        for (int i = 0, j = chords(); i < j; i++, j--) {
            double x = xs[i];
            double y = ys[i];
            boolean corner = corners[i];
            xs[i] = xs[j];
            ys[i] = ys[j];
            corners[i] = corners[j];
            xs[j] = x;
            ys[j] = y;
            corners[j] = corner;
        }
    }
}
