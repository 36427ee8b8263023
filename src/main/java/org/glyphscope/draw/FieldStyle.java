package org.glyphscope.draw;

import org.glyphscope.atlas.FieldRange;

/**
 * How a distance field's shader departs from the glyph's own shape. Lengths are texels.
 *
 * @param edge the width of the stroke that is drawn around the glyph
 * @param blur how far the outer border fades, to each side of it; only a shadow has any
 */
public record FieldStyle(double edge, double blur) {
    public static final FieldStyle NONE = new FieldStyle(0, 0);

    /** The least range, with the glyph's edge in its middle, whose values reach as far as this style does at 1x. */
    public double rangeNeeded() {
        return 2 * (edge + Math.max(0.5, blur));
    }

    /** Whether a field holds all the distances that this style needs. Otherwise the style stops where the field does. */
    public boolean fits(FieldRange range) {
        return equals(NONE) || rangeNeeded() <= 2 * range.width() * range.edge();
    }
}
