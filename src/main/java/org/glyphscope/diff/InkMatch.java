package org.glyphscope.diff;

import org.glyphscope.image.Pixels;
import org.glyphscope.statistics.Median;

/**
 * How a glyph's new ink lies against its old. The four lengths are how far each edge of the ink moved, right or down, in
 * pixels.
 *
 * @param inked whether both glyphs have ink. The edges of one with none do not move
 * @param weight the new ink's area over the old; 1 unless the glyph is redrawn
 * @param growth the new ink's height over the old; likewise
 */
record InkMatch(
        boolean inked, Look look, double left, double right, double top, double bottom, double weight, double growth) {

    /** What is left of the difference once the two are laid on each other. */
    enum Look {
        SAME,
        RECOLORED,
        REDRAWN
    }

    static InkMatch of(PlacedInk old, PlacedInk now) {
        if (old.isBlank() || now.isBlank()) {
            return new InkMatch(false, old.isBlank() == now.isBlank() ? Look.SAME : Look.REDRAWN, 0, 0, 0, 0, 1, 1);
        }
        FieldTexels oldField = old.field();
        FieldTexels newField = now.field();
        if (oldField != null && newField != null) {
            return ofFields(old, oldField, now, newField);
        }
        // Even a field that draws the same at scale 1 is unlike a bitmap at any other.
        Look look = oldField == null && newField == null ? look(old.image(), now.image()) : Look.REDRAWN;
        return look == Look.REDRAWN ? redrawn(old, now) : moved(look, now.left() - old.left(), now.top() - old.top());
    }

    /** A redrawn glyph has moved by as much as two opposite edges agree on. */
    double movedRight() {
        return Lengths.orZero(Median.nearestZero(left, right));
    }

    /** As {@link #movedRight}, down, and against a line that itself moved down by {@code lineShift}. */
    double movedDown(double lineShift) {
        return inked ? Lengths.orZero(Median.nearestZero(top - lineShift, bottom - lineShift)) : 0;
    }

    /** A field's faintest pixels come and go with its range, so it is tried in place and by two corners of its ink. */
    private static InkMatch ofFields(PlacedInk old, FieldTexels oldField, PlacedInk now, FieldTexels newField) {
        InkMatch byInk = redrawn(old, now);
        double right = newField.left() - oldField.left();
        double down = newField.top() - oldField.top();
        for (double[] shift : new double[][] {{byInk.left, byInk.top}, {0, 0}, {byInk.right, byInk.bottom}}) {
            int x = (int) Math.round(right - shift[0]);
            int y = (int) Math.round(down - shift[1]);
            boolean overlaps = !oldField.texels()
                    .bounds()
                    .intersection(newField.texels().bounds().moved(x, y))
                    .isEmpty();
            if (overlaps && oldField.matches(newField, x, y)) {
                return moved(Look.SAME, right - x, down - y);
            }
        }
        return byInk;
    }

    private static Look look(Pixels old, Pixels now) {
        if (!old.bounds().equals(now.bounds())) {
            return Look.REDRAWN;
        }
        Look look = Look.SAME;
        for (int y = 0; y < old.height(); y++) {
            for (int x = 0; x < old.width(); x++) {
                if (old.alpha(x, y) != now.alpha(x, y)) {
                    return Look.REDRAWN;
                }
                look = PlacedInk.looksSame(old.argb(x, y), now.argb(x, y)) ? look : Look.RECOLORED;
            }
        }
        return look;
    }

    private static InkMatch moved(Look look, double right, double down) {
        return new InkMatch(true, look, right, right, down, down, 1, 1);
    }

    private static InkMatch redrawn(PlacedInk old, PlacedInk now) {
        double left = now.left() - old.left();
        double top = now.top() - old.top();
        return new InkMatch(
                true,
                Look.REDRAWN,
                left,
                left + now.image().width() - old.image().width(),
                top,
                top + now.image().height() - old.image().height(),
                now.area() / old.area(),
                (double) now.image().height() / old.image().height());
    }
}
