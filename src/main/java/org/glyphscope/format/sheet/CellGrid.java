package org.glyphscope.format.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.Extent;

/** The cells of a picture that is a grid, and the guess at their size. */
final class CellGrid {
    private static final int SMALLEST_CELL = 3;
    /** A set of digits is the smallest font. */
    private static final int FEWEST_GLYPHS = 10;
    /** The most ink that may run across cells' edges, against other lines. Box-drawing characters do so on purpose. */
    private static final double MOST_CROSSING = 0.4;

    private CellGrid() {}

    /** Row by row. A last column or row that lacks only a little, as where the cell includes a gap, counts too. */
    static List<Rect> cells(Rect picture, Extent cell, Extent margin, Extent gap) {
        int columns = count(picture.width() - margin.width(), cell.width(), gap.width());
        int rows = count(picture.height() - margin.height(), cell.height(), gap.height());
        Limit.DESCRIPTOR_GLYPHS.check((long) columns * rows, "The grid");
        List<Rect> cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells.add(new Rect(
                        margin.width() + column * (cell.width() + gap.width()),
                        margin.height() + row * (cell.height() + gap.height()),
                        cell.width(),
                        cell.height()));
            }
        }
        return cells;
    }

    private static int count(int length, int cell, int gap) {
        int slack = gap == 0 && (length + 1) % cell == 0 ? 1 : 0;
        return Math.max(0, (length + gap + slack) / (cell + gap));
    }

    /** The smallest cell whose edges the ink keeps clear of; empty where the glyphs are not in a grid. */
    static Optional<Extent> guess(Pixels ink, int noise) {
        Profile columns = new Profile(ink.width());
        Profile rows = new Profile(ink.height());
        for (int y = 0; y < ink.height(); y++) {
            for (int x = 0; x < ink.width(); x++) {
                int alpha = ink.alpha(x, y);
                if (alpha > noise) {
                    columns.add(x, alpha, x == 0 ? 0 : ink.alpha(x - 1, y));
                    rows.add(y, alpha, y == 0 ? 0 : ink.alpha(x, y - 1));
                }
            }
        }
        Extent cell = new Extent(columns.period(), rows.period());
        boolean plausible = cell.width() <= 2.5 * cell.height()
                && cell.height() <= 4 * cell.width()
                && (long) columns.inkedCells(cell.width()) * rows.inkedCells(cell.height()) >= FEWEST_GLYPHS;
        return Optional.of(cell).filter(_ -> plausible);
    }

    /** The ink along one axis. */
    private static final class Profile {
        private final double[] ink;
        /** The ink that each line shares with the line before it. */
        private final double[] crossing;

        Profile(int length) {
            ink = new double[length];
            crossing = new double[length];
        }

        void add(int at, int alpha, int before) {
            ink[at] += alpha;
            crossing[at] += Math.min(alpha, before);
        }

        /** The whole length where no shorter period fits. */
        int period() {
            int end = ink.length;
            while (end > 0 && ink[end - 1] == 0) {
                end--;
            }
            double usual = Math.max(1, Arrays.stream(crossing).sum() / Math.max(1, end));
            double[] cut = new double[ink.length + 1];
            Arrays.fill(cut, Double.POSITIVE_INFINITY);
            double least = MOST_CROSSING;
            for (int period = SMALLEST_CELL; period < end; period++) {
                boolean holdsAll = count(ink.length, period, 0) * period >= end;
                if (holdsAll && !splitsCells(period, end)) {
                    cut[period] = crossingAt(period, end) / usual;
                    // A few edges may miss the ink by chance.
                    least = end / period >= 4 ? Math.min(least, cut[period]) : least;
                }
            }
            for (boolean dividing : new boolean[] {true, false}) {
                for (int period = SMALLEST_CELL; period < end; period++) {
                    boolean tried = !dividing || ink.length % period == 0;
                    if (tried && cut[period] <= Math.min(MOST_CROSSING, least + 0.2) && !hasShorter(cut, period)) {
                        return period;
                    }
                }
            }
            return ink.length;
        }

        /** Whether a period is several cells that are each as clear. */
        private static boolean hasShorter(double[] cut, int period) {
            for (int shorter = SMALLEST_CELL; 3 * shorter < 2 * period; shorter++) {
                if (cut[shorter] <= cut[period] + 0.02) {
                    return true;
                }
            }
            return false;
        }

        private double crossingAt(int period, int end) {
            double sum = 0;
            for (int at = period; at < end; at += period) {
                sum += crossing[at];
            }
            return sum / Math.floorDiv(end - 1, period);
        }

        /** Whether every second or third cell would be nearly blank, as where small glyphs lie in large cells. */
        private boolean splitsCells(int period, int end) {
            for (int parts = 2; parts <= 3 && 2 * parts * period <= end + period; parts++) {
                double[] shares = new double[parts];
                for (int at = 0; at < end; at++) {
                    shares[at / period % parts] += ink[at];
                }
                Arrays.sort(shares);
                if (shares[0] < 0.15 * shares[parts - 1]) {
                    return true;
                }
            }
            return false;
        }

        int inkedCells(int period) {
            int count = 0;
            for (int from = 0; from < ink.length; from += period) {
                count += Arrays.stream(ink, from, Math.min(ink.length, from + period))
                                        .sum()
                                > 0
                        ? 1
                        : 0;
            }
            return count;
        }
    }
}
