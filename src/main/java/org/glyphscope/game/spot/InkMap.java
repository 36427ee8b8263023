package org.glyphscope.game.spot;

import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * A first estimate of how much of each pixel in and around a band is ink, from 0 to 255.
 *
 * @param area the screenshot's pixels that it stands for
 * @param reduction how many of them lie along the side of one of its own
 */
public record InkMap(Plane plane, Rect area, int reduction) {
    /** A taller band is reduced until it is no taller, since a rough reading needs no more detail. */
    private static final int TALLEST = 44;

    /** @param reach how far to look beyond each end of the band */
    public static InkMap of(Pixels screenshot, Band band, int reach) {
        Rect own = band.bounds();
        int margin = own.height() / 2 + 3;
        Rect area = new Rect(own.x() - reach, own.y() - margin, own.width() + 2 * reach, own.height() + 2 * margin)
                .intersection(screenshot.bounds());
        Plane levels = Plane.of(screenshot, area, band.axis, band.dark);
        int reduction = 1;
        for (; own.height() > TALLEST * reduction; reduction *= 2) {
            levels = levels.halved();
        }
        Plane ink = levels.strokes(Math.max(3, own.height() / reduction / 4));
        int level = band.level();
        for (int y = 0; y < ink.height(); y++) {
            normalize(ink.row(y), levels.row(y), level, band.contrast() / 2);
        }
        return new InkMap(ink, area, reduction);
    }

    /** Divides each pixel's rise by the rise that full ink would have over the same scenery. */
    private static void normalize(int[] rises, int[] levels, int inkLevel, int leastContrast) {
        for (int x = 0; x < rises.length; x++) {
            int scenery = levels[x] - rises[x];
            rises[x] = Math.min(255, 255 * rises[x] / Math.max(inkLevel - scenery, leastContrast));
        }
    }

    /** The ink on a grid that is given in the screenshot's pixels. */
    public Plane on(Plane.Steps across, Plane.Steps down) {
        return plane.resampled(own(across, area.x()), own(down, area.y()));
    }

    /** At one of the screenshot's pixels. */
    public int at(int x, int y) {
        int column = Math.floorDiv(x - area.x(), reduction);
        int row = Math.floorDiv(y - area.y(), reduction);
        return column >= 0 && column < plane.width() && row >= 0 && row < plane.height() ? plane.row(row)[column] : 0;
    }

    private Plane.Steps own(Plane.Steps steps, int origin) {
        return new Plane.Steps((steps.start() - origin) / reduction, steps.step() / reduction, steps.count());
    }
}
