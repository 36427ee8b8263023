package org.glyphscope.draw;

/** An affine map from text to picture: x goes to a x + c y + tx, and y to b x + d y + ty. */
public record Transform(double a, double b, double c, double d, double tx, double ty) {
    public double x(double x, double y) {
        return a * x + c * y + tx;
    }

    public double y(double x, double y) {
        return b * x + d * y + ty;
    }

    public Transform inverse() {
        double det = a * d - b * c;
        return new Transform(d / det, -b / det, -c / det, a / det, (c * ty - d * tx) / det, (b * tx - a * ty) / det);
    }
}
