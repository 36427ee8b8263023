package org.glyphscope.field;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.glyphscope.font.Outline;
import org.glyphscope.font.Outline.Point;

/**
 * Predicts the work of removing an outline's overlaps. {@link java.awt.geom.Area} cannot be interrupted, and it visits
 * every edge that a horizontal line meets once for each vertex and crossing, which is cubic for a scribble.
 */
final class SweepCost {
    /** A straight piece of the outline's control polygon. */
    private record Edge(Point low, Point high) {
        static Edge between(Point from, Point to) {
            return from.y() <= to.y() ? new Edge(from, to) : new Edge(to, from);
        }

        /** Edges that only touch do not cross. */
        boolean crosses(Edge other) {
            return separatesEndsOf(other) && other.separatesEndsOf(this);
        }

        private boolean separatesEndsOf(Edge other) {
            return sideOf(other.low) * sideOf(other.high) < 0;
        }

        private double sideOf(Point point) {
            return (high.x() - low.x()) * (point.y() - low.y()) - (high.y() - low.y()) * (point.x() - low.x());
        }
    }

    private SweepCost() {}

    /** Whether there would be more than {@code most} visits. Finding that out takes fewer steps than that. */
    static boolean exceeds(Outline outline, long most) {
        List<Edge> edges = edges(outline);
        edges.sort(Comparator.comparingDouble(edge -> edge.low.y()));
        List<Edge> active = new ArrayList<>();
        long steps = 0;
        for (int i = 0; i < edges.size() && steps <= most; i++) {
            Edge edge = edges.get(i);
            active.removeIf(other -> other.high.y() <= edge.low.y());
            long stops = 1;
            for (Edge other : active) {
                stops += edge.crosses(other) ? 1 : 0;
            }
            steps += stops * active.size();
            active.add(edge);
        }
        return steps > most;
    }

    private static List<Edge> edges(Outline outline) {
        List<Edge> edges = new ArrayList<>();
        for (List<Outline.Segment> contour : outline.contours()) {
            Point pen = contour.getLast().end();
            for (Outline.Segment segment : contour) {
                for (Point point : points(segment)) {
                    edges.add(Edge.between(pen, point));
                    pen = point;
                }
            }
        }
        return edges;
    }

    private static List<Point> points(Outline.Segment segment) {
        return switch (segment) {
            case Outline.Line(Point end) -> List.of(end);
            case Outline.Quadratic(Point control, Point end) -> List.of(control, end);
            case Outline.Cubic(Point first, Point second, Point end) -> List.of(first, second, end);
        };
    }
}
