package org.glyphscope.draw.batch;

import java.util.Arrays;
import org.glyphscope.draw.Snap;
import org.glyphscope.draw.Transform;

/** The transform under which quads are added. As in OpenGL, the step that was added last is applied first. */
public final class MatrixStack {
    private static final int TERMS = 6;

    // As in Transform. The batch reads these in its inner loop.
    double a = 1;
    double b;
    double c;
    double d = 1;
    double tx;
    double ty;
    /** Whether it neither scales nor turns. */
    boolean onlyMoves = true;

    private double[] saved = new double[4 * TERMS];
    private int used;

    public void push() {
        if (used == saved.length) {
            saved = Arrays.copyOf(saved, 2 * used);
        }
        saved[used++] = a;
        saved[used++] = b;
        saved[used++] = c;
        saved[used++] = d;
        saved[used++] = tx;
        saved[used++] = ty;
    }

    public void pop() {
        if (used == 0) {
            throw new IllegalStateException("pop without push");
        }
        ty = saved[--used];
        tx = saved[--used];
        d = saved[--used];
        c = saved[--used];
        b = saved[--used];
        a = saved[--used];
        classify();
    }

    public void move(double x, double y) {
        tx += a * x + c * y;
        ty += b * x + d * y;
    }

    public void scale(double x, double y) {
        a *= x;
        b *= x;
        c *= y;
        d *= y;
        classify();
    }

    /** Clockwise on the screen. */
    public void rotate(double degrees) {
        double radians = Math.toRadians(degrees);
        // Right angles are made exact, so that a half or a whole turn still fits a rectangle record.
        boolean right = degrees % 90 == 0;
        double cos = right ? Math.rint(Math.cos(radians)) : Math.cos(radians);
        double sin = right ? Math.rint(Math.sin(radians)) : Math.sin(radians);
        double turnedA = a * cos + c * sin;
        double turnedB = b * cos + d * sin;
        c = c * cos - a * sin;
        d = d * cos - b * sin;
        a = turnedA;
        b = turnedB;
        classify();
    }

    public Transform top() {
        return new Transform(a, b, c, d, tx, ty);
    }

    /** Changes an upright transform so that it maps this rectangle to whole pixels. */
    void snap(Snap snap, double left, double top, double width, double height) {
        Snap.Place place = snap.apply(a * left + tx, d * top + ty, a * width, d * height);
        a = place.width() / width;
        d = place.height() / height;
        tx = place.left() - a * left;
        ty = place.top() - d * top;
        classify();
    }

    void reset() {
        a = 1;
        b = 0;
        c = 0;
        d = 1;
        tx = 0;
        ty = 0;
        used = 0;
        classify();
    }

    boolean isRotated() {
        return b != 0 || c != 0;
    }

    private void classify() {
        onlyMoves = a == 1 && d == 1 && !isRotated();
    }
}
