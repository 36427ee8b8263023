package org.glyphscope.game.spot;

import java.util.Arrays;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/** One number for each pixel. Its loops run over whole rows at one index, which the JIT turns into vector code. */
public final class Plane {
    private final int[][] rows;
    private final int width;

    public Plane(int width, int height) {
        this(new int[height][width], width);
    }

    private Plane(int[][] rows, int width) {
        this.rows = rows;
        this.width = width;
    }

    /** Part of an RGBA picture along an axis, turned so that the ink is higher than its scenery. */
    static Plane of(Pixels picture, Rect area, Axis axis, boolean darkInk) {
        Plane plane = new Plane(area.width(), area.height());
        for (int y = 0; y < area.height(); y++) {
            project(
                    picture.data(),
                    4 * ((area.y() + y) * picture.width() + area.x()),
                    axis,
                    darkInk ? -1 : 1,
                    plane.rows[y]);
        }
        return plane;
    }

    private static void project(byte[] rgba, int start, Axis axis, int sign, int[] row) {
        for (int x = 0, at = start; x < row.length; x++, at += 4) {
            row[x] = sign * axis.of(rgba[at] & 0xFF, rgba[at + 1] & 0xFF, rgba[at + 2] & 0xFF);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.length;
    }

    /** The row itself, not a copy. */
    public int[] row(int y) {
        return rows[y];
    }

    /** Each pixel is the mean of four. */
    Plane halved() {
        Plane half = new Plane(width / 2, height() / 2);
        for (int y = 0; y < half.height(); y++) {
            halve(rows[2 * y], rows[2 * y + 1], half.rows[y]);
        }
        return half;
    }

    private static void halve(int[] upper, int[] lower, int[] half) {
        for (int x = 0; x < half.length; x++) {
            half[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1]) >> 2;
        }
    }

    /** How far each pixel rises above the scenery, if it lies in a stroke under {@code 2 * radius + 1} pixels wide: a top-hat filter. */
    Plane strokes(int radius) {
        Plane strokes = extremes(radius, false);
        strokes.spread(radius, true);
        for (int y = 0; y < height(); y++) {
            subtractFrom(rows[y], strokes.rows[y]);
        }
        return strokes;
    }

    private static void subtractFrom(int[] whole, int[] part) {
        for (int x = 0; x < part.length; x++) {
            part[x] = whole[x] - part[x];
        }
    }

    /** The highest or the lowest value within a square around each pixel. */
    public Plane extremes(int radius, boolean highest) {
        int[][] copies = new int[height()][];
        Arrays.setAll(copies, y -> rows[y].clone());
        Plane copy = new Plane(copies, width);
        copy.spread(radius, highest);
        return copy;
    }

    /** Each pass doubles the window, so the work grows with the logarithm of the radius. */
    private void spread(int radius, boolean highest) {
        if (width == 0 || height() == 0) {
            return;
        }
        int window = 2 * radius + 1;
        int[] padded = new int[width + 2 * radius];
        int[] shifted = new int[padded.length];
        for (int[] row : rows) {
            Arrays.fill(padded, 0, radius, row[0]);
            System.arraycopy(row, 0, padded, radius, width);
            Arrays.fill(padded, radius + width, padded.length, row[width - 1]);
            for (int reach = 1; reach < window; reach *= 2) {
                int step = Math.min(reach, window - reach);
                System.arraycopy(padded, step, shifted, 0, padded.length - step);
                keepExtreme(padded, shifted, highest);
            }
            System.arraycopy(padded, 0, row, 0, width);
        }
        int[][] tall = new int[height() + radius][];
        Arrays.setAll(tall, y -> y < radius ? rows[0].clone() : rows[y - radius]);
        for (int reach = 1; reach < window; reach *= 2) {
            int step = Math.min(reach, window - reach);
            for (int y = 0; y + step < tall.length; y++) {
                keepExtreme(tall[y], tall[y + step], highest);
            }
        }
        System.arraycopy(tall, 0, rows, 0, height());
    }

    private static void keepExtreme(int[] kept, int[] other, boolean highest) {
        if (highest) {
            for (int x = 0; x < kept.length; x++) {
                kept[x] = Math.max(kept[x], other[x]);
            }
        } else {
            for (int x = 0; x < kept.length; x++) {
                kept[x] = Math.min(kept[x], other[x]);
            }
        }
    }

    /** This plane on another grid, through a tent filter. Beyond its edges it is 0. */
    public Plane resampled(Steps across, Steps down) {
        Plane result = new Plane(across.count(), down.count());
        Tent columns = new Tent(across, width);
        Tent lines = new Tent(down, height());
        int[] blended = new int[width];
        for (int y = 0; y < down.count(); y++) {
            if (lines.weights[y].length > 0) {
                Arrays.fill(blended, 0);
                for (int tap = 0; tap < lines.weights[y].length; tap++) {
                    addScaled(blended, rows[lines.firsts[y] + tap], lines.weights[y][tap]);
                }
                columns.apply(blended, result.rows[y]);
            }
        }
        return result;
    }

    /** Adds {@code factor} times each of {@code values} to {@code sums}. */
    public static void addScaled(int[] sums, int[] values, int factor) {
        for (int x = 0; x < sums.length; x++) {
            sums[x] += factor * values[x];
        }
    }

    /** The cells of a grid along one axis: where the first starts and how long each is, in the plane's pixels. */
    public record Steps(double start, double step, int count) {}

    /** For each cell, the pixels that it reads and their weights in 256ths. */
    private static final class Tent {
        final int[] firsts;
        final int[][] weights;

        Tent(Steps steps, int length) {
            firsts = new int[steps.count];
            weights = new int[steps.count][];
            double radius = Math.max(1, steps.step);
            for (int cell = 0; cell < steps.count; cell++) {
                double center = steps.start + (cell + 0.5) * steps.step - 0.5;
                int from = (int) Math.ceil(center - radius);
                int to = (int) Math.floor(center + radius);
                double total = 0;
                for (int at = from; at <= to; at++) {
                    total += radius - Math.abs(at - center);
                }
                firsts[cell] = Math.max(from, 0);
                weights[cell] = new int[Math.max(0, Math.min(to, length - 1) - firsts[cell] + 1)];
                for (int tap = 0; tap < weights[cell].length; tap++) {
                    weights[cell][tap] = (int) (256 * (radius - Math.abs(firsts[cell] + tap - center)) / total + 0.5);
                }
            }
        }

        /** Its input has been weighted once already. */
        void apply(int[] row, int[] result) {
            for (int cell = 0; cell < result.length; cell++) {
                int sum = 0;
                for (int tap = 0; tap < weights[cell].length; tap++) {
                    sum += weights[cell][tap] * row[firsts[cell] + tap];
                }
                result[cell] = sum >> 16;
            }
        }
    }
}
