package org.glyphscope.draw.batch;

import org.glyphscope.draw.Snap;
import org.glyphscope.error.BadInputException;

/**
 * Where text goes in the picture: it is scaled, then turned about its top left, then moved.
 *
 * @param rotation in degrees, clockwise
 * @param offsetX in the picture's pixels
 * @param snap how each quad is then rounded, unless it is turned
 * @param padded whether each quad reaches half a texel past its rectangle, so that the filter's fade is not cut off
 */
public record Placement(
        double scaleX, double scaleY, double rotation, double offsetX, double offsetY, Snap snap, boolean padded) {
    public static final Placement NONE = new Placement(1, 0, 0, 0);

    public Placement {
        if (!(scaleX > 0 && scaleY > 0 && Double.isFinite(scaleX * scaleY))) {
            throw new BadInputException("The scale must be above 0.");
        }
    }

    /** One scale for both axes, with each quad as the atlas has it. */
    public Placement(double scale, double rotation, double offsetX, double offsetY) {
        this(scale, scale, rotation, offsetX, offsetY, Snap.NONE, false);
    }

    /** The smaller of the two scales, which chooses the mip level and a distance field's softness. */
    public double scale() {
        return Math.min(scaleX, scaleY);
    }

    public Placement at(double x, double y) {
        return new Placement(scaleX, scaleY, rotation, x, y, snap, padded);
    }

    /** This, moved by a distance in texels, which is scaled and turned as the text is. */
    public Placement movedBy(double right, double down) {
        MatrixStack matrix = new MatrixStack();
        applyTo(matrix);
        return at(matrix.top().x(right, down), matrix.top().y(right, down));
    }

    /** This, shrunk with its proportions kept until {@link #scale()} is at most {@code largest}. */
    public Placement noLargerThan(double largest) {
        double factor = Math.min(1, largest / scale());
        return new Placement(scaleX * factor, scaleY * factor, rotation, offsetX, offsetY, snap, padded);
    }

    /** Whether the quads are rounded to whole pixels. */
    public boolean snaps() {
        return snap != Snap.NONE && rotation % 360 == 0;
    }

    void applyTo(MatrixStack matrix) {
        matrix.move(offsetX, offsetY);
        matrix.rotate(rotation);
        matrix.scale(scaleX, scaleY);
    }

    /** Whether two scales differ by less than a pixel over a short line, and so look the same. */
    public static boolean isSameScale(double one, double other) {
        return Math.abs(one / other - 1) < 0.004;
    }

    public boolean isUnscaled() {
        return isSameScale(scaleX, 1) && isSameScale(scaleY, 1);
    }
}
