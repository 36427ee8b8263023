package org.glyphscope.diff;

import org.glyphscope.image.Pixels;
import org.glyphscope.statistics.Median;

/**
 * How a glyph's new ink lies against its old.
 *
 * @param inked whether both glyphs have ink. One with none does not move
 * @param across how it moved to the right
 * @param down how it moved down
 * @param weight the new ink's area over the old; 1 unless the glyph is redrawn
 * @param growth the new ink's height over the old; likewise
 */
record InkMatch(boolean inked, Look look, Travel across, Travel down, double weight, double growth) {

    /** How far ink's two edges and its centre of gravity moved along one axis, in pixels. */
    record Travel(double start, double end, double center) {
        static Travel of(double shift) {
            return new Travel(shift, shift, shift);
        }

        boolean resizes() {
            return Lengths.differ(start, end);
        }

        /**
         * As much as both edges agree on, beyond {@code expected}. Faint pixels come and go at the edges of a redrawn
         * glyph, so the centre must have gone at least half as far.
         */
        double beyond(double expected) {
            double shift = Lengths.orZero(Median.nearestZero(start - expected, end - expected));
            return shift != 0 && (center - expected) / shift >= 0.5 ? shift : 0;
        }
    }

    /** What is left of the difference once the two are laid on each other. */
    enum Look {
        SAME,
        RECOLORED,
        REDRAWN
    }

    static InkMatch of(PlacedInk old, PlacedInk now) {
        if (old.isBlank() || now.isBlank()) {
            Look look = old.isBlank() == now.isBlank() ? Look.SAME : Look.REDRAWN;
            return new InkMatch(false, look, Travel.of(0), Travel.of(0), 1, 1);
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

    /** How far it moved down against a line that itself moved down by {@code lineShift}. */
    double movedDown(double lineShift) {
        return inked ? down.beyond(lineShift) : 0;
    }

    /** A field's faintest pixels come and go with its range, so it is tried in place and by two corners of its ink. */
    private static InkMatch ofFields(PlacedInk old, FieldTexels oldField, PlacedInk now, FieldTexels newField) {
        InkMatch byInk = redrawn(old, now);
        double right = newField.left() - oldField.left();
        double down = newField.top() - oldField.top();
        for (double[] shift :
                new double[][] {{byInk.across.start, byInk.down.start}, {0, 0}, {byInk.across.end, byInk.down.end}}) {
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
        return new InkMatch(true, look, Travel.of(right), Travel.of(down), 1, 1);
    }

    private static InkMatch redrawn(PlacedInk old, PlacedInk now) {
        double left = now.left() - old.left();
        double top = now.top() - old.top();
        PlacedInk.Mass before = old.mass();
        PlacedInk.Mass after = now.mass();
        return new InkMatch(
                true,
                Look.REDRAWN,
                new Travel(left, left + now.image().width() - old.image().width(), after.x() - before.x()),
                new Travel(top, top + now.image().height() - old.image().height(), after.y() - before.y()),
                after.area() / before.area(),
                (double) now.image().height() / old.image().height());
    }
}
