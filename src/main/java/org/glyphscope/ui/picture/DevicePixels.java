package org.glyphscope.ui.picture;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/** The opaque pixels of a {@link Surface}, one for each pixel of the screen. Everything drawn is cut to the clip. */
public final class DevicePixels {
    /** Shares of a pixel are out of this. */
    private static final int WHOLE = 256;

    private final Rect bounds;

    /** The part that is stored: all, except in one tile of a {@link Capture}. */
    private final Rect kept;

    private final int[] argb;
    private Rect clip;

    DevicePixels(Rect bounds, Rect kept) {
        this.bounds = bounds;
        this.kept = kept;
        this.argb = new int[kept.width() * kept.height()];
        this.clip = kept;
    }

    public int width() {
        return bounds.width();
    }

    public int height() {
        return bounds.height();
    }

    public Rect bounds() {
        return bounds;
    }

    /** The part outside which nothing that is drawn shows. */
    public Rect kept() {
        return kept;
    }

    int[] argb() {
        return argb;
    }

    /** Runs {@code drawing} with the clip narrowed to {@code area}. */
    public void clipped(Rect area, Runnable drawing) {
        Rect outer = clip;
        clip = outer.intersection(area);
        drawing.run();
        clip = outer;
    }

    /** Blends a colour over an area. */
    public void fill(Rect area, int color) {
        Rect shown = area.intersection(clip);
        for (int y = shown.y(); y < shown.bottom(); y++) {
            int start = index(shown.x(), y);
            if (Argb.alpha(color) == 255) {
                Arrays.fill(argb, start, start + shown.width(), color);
            } else {
                for (int i = start; i < start + shown.width(); i++) {
                    argb[i] = over(color, argb[i]);
                }
            }
        }
    }

    /** A border inside the area's edges. */
    public void frame(Rect area, int thickness, int color) {
        int sides = area.height() - 2 * thickness;
        fill(new Rect(area.x(), area.y(), area.width(), thickness), color);
        fill(new Rect(area.x(), area.bottom() - thickness, area.width(), thickness), color);
        fill(new Rect(area.x(), area.y() + thickness, thickness, sides), color);
        fill(new Rect(area.right() - thickness, area.y() + thickness, thickness, sides), color);
    }

    /** Squares that start at the area's top left. */
    void checker(Rect area, int square, int light, int dark) {
        Rect shown = area.intersection(clip);
        int[] stripes = new int[shown.width() + square];
        Arrays.setAll(stripes, x -> (shown.x() + x - area.x()) / square % 2 == 0 ? light : dark);
        for (int y = shown.y(); y < shown.bottom(); y++) {
            System.arraycopy(stripes, (y - area.y()) / square % 2 * square, argb, index(shown.x(), y), shown.width());
        }
    }

    /**
     * Blends an image over the pixels, with its top left at (left, top), each texel recoloured. Texels are squares of
     * one size and one colour. Where a fractional zoom puts an edge within a pixel, that pixel is shared by area.
     */
    public void draw(Pixels image, int left, int top, double zoom, IntUnaryOperator recolor) {
        Rect shown = Rect.covering(left, top, left + image.width() * zoom, top + image.height() * zoom)
                .intersection(clip);
        if (zoom > 1 && zoom != Math.rint(zoom)) {
            drawByArea(image, shown, left, top, zoom, recolor);
        } else {
            drawNearest(image, shown, left, top, zoom, recolor);
        }
    }

    private void drawNearest(Pixels image, Rect shown, int left, int top, double zoom, IntUnaryOperator recolor) {
        int[] columns = new int[shown.width()];
        Arrays.setAll(columns, x -> Math.min(image.width() - 1, (int) ((shown.x() + x - left + 0.5) / zoom)));
        int[] row = new int[shown.width()];
        int rowY = -1;
        for (int y = shown.y(); y < shown.bottom(); y++) {
            int sourceY = Math.min(image.height() - 1, (int) ((y - top + 0.5) / zoom));
            if (sourceY != rowY) {
                rowY = sourceY;
                readRow(image, sourceY, columns, recolor, row);
            }
            for (int x = 0, i = index(shown.x(), y); x < row.length; x++, i++) {
                argb[i] = over(row[x], argb[i]);
            }
        }
    }

    private void drawByArea(Pixels image, Rect shown, int left, int top, double zoom, IntUnaryOperator recolor) {
        int[] columns = new int[shown.width() + 1];
        int[] shares = new int[shown.width()];
        Arrays.setAll(columns, x -> Math.min(image.width() - 1, (int) ((shown.x() + x - left) / zoom)));
        Arrays.setAll(shares, x -> shareOfNext(shown.x() + x - left, zoom));
        int[] upper = new int[columns.length];
        int[] lower = new int[columns.length];
        int lowerY = -1;
        for (int y = shown.y(); y < shown.bottom(); y++) {
            int sourceY = Math.min(image.height() - 1, (int) ((y - top) / zoom));
            int nextY = Math.min(image.height() - 1, (int) ((y + 1 - top) / zoom));
            if (lowerY != sourceY) {
                readRow(image, sourceY, columns, recolor, lower);
            }
            System.arraycopy(lower, 0, upper, 0, lower.length);
            if (nextY != sourceY) {
                readRow(image, nextY, columns, recolor, lower);
            }
            lowerY = nextY;
            int down = nextY == sourceY ? 0 : shareOfNext(y - top, zoom);
            for (int x = 0, i = index(shown.x(), y); x < shares.length; x++, i++) {
                int above = across(upper, x, shares[x], argb[i]);
                argb[i] = down == 0 ? above : mixed(above, across(lower, x, shares[x], argb[i]), down);
            }
        }
    }

    /** How much of a pixel lies beyond the texel in which it starts. */
    private static int shareOfNext(int pixel, double zoom) {
        double edge = (Math.floor(pixel / zoom) + 1) * zoom;
        return (int) Math.round(WHOLE * Math.max(0, pixel + 1 - edge));
    }

    private static int across(int[] row, int x, int shareOfNext, int behind) {
        int first = over(row[x], behind);
        return shareOfNext == 0 ? first : mixed(first, over(row[x + 1], behind), shareOfNext);
    }

    private int index(int x, int y) {
        return (y - kept.y()) * kept.width() + x - kept.x();
    }

    private static void readRow(Pixels image, int y, int[] columns, IntUnaryOperator recolor, int[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = x > 0 && columns[x] == columns[x - 1] ? row[x - 1] : recolor.applyAsInt(image.argb(columns[x], y));
        }
    }

    private static int over(int color, int opaque) {
        int alpha = Argb.alpha(color);
        if (alpha == 0 || alpha == 255) {
            return alpha == 0 ? opaque : color;
        }
        return mixed(opaque, color, alpha + (alpha >> 7));
    }

    /** An opaque colour with {@code share} of {@code to}. Red and blue are blended in one multiplication. */
    private static int mixed(int from, int to, int share) {
        int redBlue = (to & 0xFF00FF) * share + (from & 0xFF00FF) * (WHOLE - share) + 0x800080;
        int green = (to & 0xFF00) * share + (from & 0xFF00) * (WHOLE - share) + 0x8000;

        return Argb.BLACK | ((redBlue >>> 8) & 0xFF00FF) | ((green >>> 8) & 0xFF00);
    }
}
