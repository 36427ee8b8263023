package org.glyphscope.draw.compare;

import java.util.function.IntBinaryOperator;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * How two pictures of one size differ.
 *
 * @param errors as alpha, each pixel's largest difference in any channel
 * @param tolerance the error up to which a pixel matches
 * @param pixels how many do not
 */
public record Difference(Pixels errors, int tolerance, int largestError, int pixels) {
    public static Difference between(Pixels one, Pixels other, int tolerance) {
        return of(errors(one, other), tolerance);
    }

    /** From the error at each x and y. */
    public static Difference measured(Rect size, int tolerance, IntBinaryOperator error) {
        return of(errors(size, error), tolerance);
    }

    static Difference of(Pixels errors, int tolerance) {
        int largest = 0;
        int pixels = 0;
        for (byte each : errors.data()) {
            int error = each & 0xFF;
            largest = Math.max(largest, error);
            pixels += error > tolerance ? 1 : 0;
        }
        return new Difference(errors, tolerance, largest, pixels);
    }

    static Pixels errors(Pixels one, Pixels other) {
        return errors(one.bounds(), (x, y) -> Argb.difference(one.argb(x, y), other.argb(x, y)));
    }

    private static Pixels errors(Rect size, IntBinaryOperator error) {
        Pixels errors = Pixels.blank(size.width(), size.height(), PixelFormat.COVERAGE);
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                errors.setArgb(x, y, error.applyAsInt(x, y) << 24);
            }
        }
        return errors;
    }

    public boolean matches() {
        return pixels == 0;
    }

    boolean differsAt(int x, int y) {
        return errors.alpha(x, y) > tolerance;
    }

    /** Black where the pictures match. Elsewhere it runs from red for the smallest error to white for the largest. */
    public Pixels picture() {
        return errors.map(PixelFormat.RGBA, argb -> heat(Argb.alpha(argb)));
    }

    private int heat(int error) {
        if (error <= tolerance) {
            return Argb.BLACK;
        }
        return Argb.of(
                255, Math.min(255, 160 + 3 * error), Math.min(255, 40 + error * 3 / 2), Math.max(40, 2 * error - 255));
    }
}
