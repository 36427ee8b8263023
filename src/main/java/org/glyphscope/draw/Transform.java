package org.glyphscope.draw;

import org.glyphscope.image.Rect;

/** An affine map from text to picture: x goes to a x + c y + tx, and y to b x + d y + ty. */
public record Transform(double a, double b, double c, double d, double tx, double ty) {
    public double x(double x, double y) {
        return a * x + c * y + tx;
    }

    public double y(double x, double y) {
        return b * x + d * y + ty;
    }

    /** The whole pixels that a rectangle touches once it is mapped. */
    public Rect bounds(Rect area) {
        return bounds(area.x(), area.y(), area.width(), area.height());
    }

    /** The same, for a rectangle with fractions. */
    public Rect bounds(double left, double top, double width, double height) {
        double x = x(left, top);
        double y = y(left, top);
        return Rect.covering(
                x + Math.min(0, a * width) + Math.min(0, c * height),
                y + Math.min(0, b * width) + Math.min(0, d * height),
                x + Math.max(0, a * width) + Math.max(0, c * height),
                y + Math.max(0, b * width) + Math.max(0, d * height));
    }

    public Transform inverse() {
        double det = a * d - b * c;
        return new Transform(d / det, -b / det, -c / det, a / det, (c * ty - d * tx) / det, (b * tx - a * ty) / det);
    }
}
