package org.glyphscope.check.measure;

import org.glyphscope.statistics.Median;

/**
 * How far two opposite edges of a glyph are from where they belong, in pixels. The glyph has moved only if both have,
 * which a glyph that is cut or drawn otherwise has not.
 */
public record EdgeShift(double first, double second) {
    /** @param off the difference of two boxes, from {@link Box#minus} */
    public static EdgeShift across(Box off) {
        return new EdgeShift(off.left(), off.right());
    }

    public static EdgeShift down(Box off) {
        return new EdgeShift(off.top(), off.bottom());
    }

    /** The whole pixels by which both moved; 0 if that is under {@code least}, or the size changed by too much. */
    public double move(double least, double mostResized) {
        double both = Median.nearestZero(first, second);
        return Math.abs(both) >= least && Math.abs(first - second) <= mostResized ? Math.rint(both) : 0;
    }

    double worst() {
        return Math.max(Math.abs(first), Math.abs(second));
    }
}
