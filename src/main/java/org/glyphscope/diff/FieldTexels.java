package org.glyphscope.diff;

import org.glyphscope.atlas.FieldRange;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * One glyph's distance field. A field is drawn at any scale, so two are compared by their distances, between the texels
 * as well as on them.
 *
 * @param median whether a distance is the median of red, green and blue, and not alpha
 * @param left from the pen to the first texel, in pixels
 * @param top from the line's top down to the first texel
 */
record FieldTexels(Pixels texels, boolean median, FieldRange range, double left, double top) {
    /** How far from the edge, in texels, a distance decides a pixel of plain text at scale 1 or more. */
    private static final double EDGE_REACH = 0.5;

    /**
     * Whether {@code other} has this shape when its first texel lies on this one's texel (x, y). Fields of one range
     * must agree everywhere, since outlines and shadows read all of it. Others must agree along the edge, to within a
     * step of their values.
     */
    boolean matches(FieldTexels other, int x, int y) {
        Rect both = texels.bounds().union(other.texels.bounds().moved(x, y));
        Pixels own = texels.crop(both);
        Pixels others = other.texels.crop(both.moved(-x, -y));
        boolean oneRange = range.equals(other.range);
        if (oneRange && median == other.median && own.sameAs(others)) {
            return true;
        }
        double reach = oneRange ? Double.POSITIVE_INFINITY : EDGE_REACH;
        double tolerance = oneRange ? 0 : (range.width() + other.range.width()) / 255;
        for (int row = 1; row < 2 * both.height(); row++) {
            for (int column = 1; column < 2 * both.width(); column++) {
                double distance = distance(own.filtered(column / 2.0, row / 2.0), reach);
                if (Math.abs(distance - other.distance(others.filtered(column / 2.0, row / 2.0), reach)) > tolerance) {
                    return false;
                }
            }
        }
        return true;
    }

    private double distance(int argb, double reach) {
        int value = median ? Argb.median(argb) : Argb.alpha(argb);
        return Math.clamp((value / 255.0 - range.edge()) * range.width(), -reach, reach);
    }
}
