package org.glyphscope.game.replay;

import org.glyphscope.game.spot.Axis;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * Estimates what lies behind text. A hidden pixel is filled in between the nearest visible ones, along the direction in
 * which those differ least, so an edge of the scenery carries on under a stroke.
 */
final class Scenery {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    /** What each pixel between the two adds to their difference, of 255. */
    private static final float DOUBT_PER_PIXEL = 0.3f;
    /** The difference that is assumed when only one of the two is within the picture. */
    private static final float ONE_SIDED = 24;

    /** @param doubt how far off it may be, of 255 */
    record Estimate(int argb, float doubt) {}

    private final Pixels screenshot;
    private final Rect area;
    private final Plane hidden;
    private final int cell;

    /** @param hidden above 0 for each square cell of {@code area} that text may cover
     * @param cell its side in pixels
     */
    Scenery(Pixels screenshot, Rect area, Plane hidden, int cell) {
        this.cell = cell;
        this.screenshot = screenshot;
        this.area = area;
        this.hidden = hidden;
    }

    boolean isHidden(int x, int y) {
        return area.contains(x, y)
                && (cell == 1
                                ? hidden.row(y - area.y())[x - area.x()]
                                : hidden.row((y - area.y()) / cell)[(x - area.x()) / cell])
                        > 0;
    }

    /** For a hidden pixel. */
    Estimate behind(int x, int y) {
        int best = screenshot.argb(x, y);
        float least = 255;
        for (int[] direction : DIRECTIONS) {
            int forth = stepsToVisible(x, y, direction[0], direction[1]);
            int back = stepsToVisible(x, y, -direction[0], -direction[1]);
            if (forth + back == 0) {
                continue;
            }
            int ahead = forth > 0 ? forth : -back;
            int behind = back > 0 ? -back : forth;
            int first = screenshot.argb(x + behind * direction[0], y + behind * direction[1]);
            int second = screenshot.argb(x + ahead * direction[0], y + ahead * direction[1]);
            float doubt =
                    (ahead == behind ? ONE_SIDED : Argb.difference(first, second)) + DOUBT_PER_PIXEL * (forth + back);
            if (doubt < least) {
                least = doubt;
                best = Argb.bilinear(first, second, first, second, (double) back / (forth + back), 0);
            }
        }
        return new Estimate(best, least);
    }

    /** The usual difference between visible neighbours, of 255: grain, dither or fine texture. */
    float grain(Axis axis) {
        int[] counts = new int[256];
        int total = 0;
        int stride = 1 + (int) Math.sqrt(area.area() / 4000.0);
        for (int y = area.y(); y < area.bottom(); y += stride) {
            for (int x = area.x() + 1; x < area.right(); x += stride) {
                if (!isHidden(x, y) && !isHidden(x - 1, y)) {
                    counts[
                            Math.min(
                                    255,
                                    Math.abs(axis.of(screenshot.argb(x, y)) - axis.of(screenshot.argb(x - 1, y))))]++;
                    total++;
                }
            }
        }
        int difference = 0;
        for (int seen = counts[0]; 3 * seen < 2 * total; seen += counts[difference]) {
            difference++;
        }
        return difference;
    }

    /** 0 when the picture ends first. */
    private int stepsToVisible(int x, int y, int dx, int dy) {
        int steps = cell;
        while (isHidden(x + steps * dx, y + steps * dy)) {
            steps += cell;
        }
        int atX = x + steps * dx;
        int atY = y + steps * dy;
        return atX >= 0 && atY >= 0 && atX < screenshot.width() && atY < screenshot.height() ? steps : 0;
    }
}
