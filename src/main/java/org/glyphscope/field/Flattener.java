package org.glyphscope.field;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.glyphscope.font.Outline.Point;

/** Turns a shape's Bézier edges into contours of chords, and finds their corners. */
final class Flattener {
    /** In pixels. Merging overlaps leaves slivers of edge whose direction is noise, and they would count as corners. */
    static final double SHORTEST_EDGE = 1e-4;

    /** The sine of the smallest turn that is a corner: about 8 degrees, as in msdfgen. */
    private static final double CORNER_SINE = Math.sin(3);

    /** Bounds the rectangle that is sampled around a slanted chord, in pixels. */
    private static final double LONGEST_CHORD = 16;

    private final double flatness;
    private final List<Contour> contours = new ArrayList<>();

    // The open contour.
    private double[] xs = new double[256];
    private double[] ys = new double[xs.length];
    private boolean[] corners = new boolean[xs.length];
    private int count;
    private Point firstHeading = new Point(0, 0);
    private Point lastHeading = firstHeading;

    // The edge that is being added, from the pen to its end.
    private final double[] edgeXs = new double[4];
    private final double[] edgeYs = new double[4];

    private Flattener(double flatness) {
        this.flatness = flatness;
    }

    /**
     * @param scale what each coordinate is multiplied by
     * @param flatness how far a chord may stray from its curve, in pixels
     */
    static List<Contour> contours(Shape shape, double scale, double flatness) {
        Flattener flattener = new Flattener(flatness);
        double[] values = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(values);
            switch (kind) {
                case PathIterator.SEG_MOVETO -> flattener.addPoint(values[0] * scale, values[1] * scale);
                case PathIterator.SEG_CLOSE -> flattener.close();
                // The constants for a line, a quadratic and a cubic are their degrees.
                default -> flattener.addEdge(kind, values, scale);
            }
        }
        return flattener.contours;
    }

    private void addEdge(int degree, double[] values, double scale) {
        edgeXs[0] = xs[count - 1];
        edgeYs[0] = ys[count - 1];
        for (int i = 1; i <= degree; i++) {
            edgeXs[i] = values[2 * i - 2] * scale;
            edgeYs[i] = values[2 * i - 1] * scale;
        }
        Point heading = heading(0, degree);
        if (isSliver(heading)) {
            return;
        }
        if (count == 1) {
            firstHeading = heading;
        } else {
            corners[count - 1] = isCorner(lastHeading, heading);
        }
        lastHeading = heading(degree, 0);
        flatten(degree);
    }

    private void close() {
        addEdge(1, new double[] {xs[0], ys[0]}, 1);
        if (count > 1) {
            xs[count - 1] = xs[0];
            ys[count - 1] = ys[0];
            corners[0] = isCorner(lastHeading, firstHeading);
            corners[count - 1] = corners[0];
            contours.add(
                    new Contour(Arrays.copyOf(xs, count), Arrays.copyOf(ys, count), Arrays.copyOf(corners, count)));
        }
        count = 0;
    }

    /** The way from one end of the edge into it. A control point may lie on that end. */
    private Point heading(int end, int otherEnd) {
        int step = otherEnd > end ? 1 : -1;
        int point = end + step;
        while (point != otherEnd && isSliver(between(end, point))) {
            point += step;
        }
        return between(end, point);
    }

    /** Both headings lead away from the point. */
    private static boolean isCorner(Point back, Point on) {
        double cross = back.x() * on.y() - back.y() * on.x();
        return back.x() * on.x() + back.y() * on.y() >= 0
                || Math.abs(cross) > CORNER_SINE * length(back.x(), back.y()) * length(on.x(), on.y());
    }

    /** Adds the edge's points after its first. Wang's formula gives the number of chords. */
    private void flatten(int degree) {
        double bend = 0;
        for (int i = 1; i < degree; i++) {
            bend = Math.max(
                    bend,
                    length(
                            edgeXs[i - 1] - 2 * edgeXs[i] + edgeXs[i + 1],
                            edgeYs[i - 1] - 2 * edgeYs[i] + edgeYs[i + 1]));
        }
        int chords = (int) Math.ceil(Math.max(
                Math.sqrt(degree * (degree - 1) * bend / (8 * flatness)),
                length(edgeXs[degree] - edgeXs[0], edgeYs[degree] - edgeYs[0]) / LONGEST_CHORD));
        double step = 1.0 / chords;
        for (int i = 1; i < chords; i++) {
            addPoint(outside(edgeXs, degree, i * step, step), outside(edgeYs, degree, i * step, step));
        }
        addPoint(edgeXs[degree], edgeYs[degree]);
    }

    /**
     * One coordinate of the curve at {@code t}. Chords and blending both cut inside a bend, so the point is moved out by
     * the sag of a chord, which undoes the first.
     */
    private static double outside(double[] points, int degree, double t, double step) {
        double linear = degree * (points[1] - points[0]);
        double square = degree < 2 ? 0 : degree * (degree - 1) / 2.0 * (points[0] - 2 * points[1] + points[2]);
        double cube = degree < 3 ? 0 : points[3] - points[0] + 3 * (points[1] - points[2]);
        double sag = (2 * square + 6 * cube * t) * step * step / 8;
        return points[0] + t * (linear + t * (square + t * cube)) - sag;
    }

    private void addPoint(double x, double y) {
        if (count == xs.length) {
            xs = Arrays.copyOf(xs, 2 * count);
            ys = Arrays.copyOf(ys, 2 * count);
            corners = Arrays.copyOf(corners, 2 * count);
        }
        xs[count] = x;
        ys[count] = y;
        corners[count++] = false;
    }

    private Point between(int from, int to) {
        return new Point(edgeXs[to] - edgeXs[from], edgeYs[to] - edgeYs[from]);
    }

    private static boolean isSliver(Point vector) {
        return Math.abs(vector.x()) + Math.abs(vector.y()) < SHORTEST_EDGE;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
