package org.glyphscope.font;

import java.util.List;

/** A glyph's contours in pixels, y-up from the pen. Each contour closes on the end of its last segment. */
public record Outline(List<List<Segment>> contours) {
    public static final Outline EMPTY = new Outline(List.of());

    public record Point(double x, double y) {}

    /** A curve from the end of the segment before it. Its control points lie off the curve, and its end on it. */
    public sealed interface Segment {
        Point end();
    }

    public record Line(Point end) implements Segment {}

    public record Quadratic(Point control, Point end) implements Segment {}

    public record Cubic(Point firstControl, Point secondControl, Point end) implements Segment {}
}
