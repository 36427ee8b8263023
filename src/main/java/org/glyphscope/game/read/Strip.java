package org.glyphscope.game.read;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.image.Rect;

/** A band's ink on an alphabet's grid, under one gauge. Each column is a place for a pen. */
final class Strip {
    /** A pen may lie this many columns left of the ink. */
    private static final int LEAD = Alphabet.COLUMNS_IN_HEIGHT / 2;

    final Alphabet alphabet;
    final Gauge gauge;
    final InkMap ink;
    final int width;
    /** In the screenshot's pixels. */
    final double columnWidth;

    private final double start;
    private final Plane cells;
    /** The sum of the squares of the band's cells left of each column. */
    private final long[] energyBefore;
    /** By row and by a template's column: that row moved so that the column lies on the pen. Vector code needs equal indices. */
    private final int[][][] moved;

    /** @param band the rows of the band, over the columns that are to be read */
    Strip(Alphabet alphabet, Gauge gauge, InkMap ink, Rect band) {
        this.alphabet = alphabet;
        this.gauge = gauge;
        this.ink = ink;
        columnWidth = alphabet.columnWidth * gauge.scaleX();
        start = band.x() - LEAD * columnWidth;
        width = LEAD + (int) (band.width() / columnWidth);
        Plane.Steps rows = new Plane.Steps(
                gauge.lineTop(alphabet.proportions) + alphabet.rows.start() * gauge.scaleY(),
                alphabet.rows.step() * gauge.scaleY(),
                alphabet.rows.count());
        cells = ink.on(new Plane.Steps(start, columnWidth, width), rows);
        moved = new int[rows.count()][2 * Alphabet.REACH + 1][];
        energyBefore = new long[width + 1];
        for (int y = 0; y < rows.count(); y++) {
            double middle = rows.start() + (y + 0.5) * rows.step();
            weigh(cells.row(y), middle > band.y() - rows.step() && middle < band.bottom() + rows.step());
        }
        for (int x = 0; x < width; x++) {
            energyBefore[x + 1] += energyBefore[x];
        }
    }

    private void weigh(int[] row, boolean inBand) {
        int factor = (int) (256 / gauge.strength());
        for (int x = 0; x < width; x++) {
            row[x] = (row[x] * factor) >> 8;
            energyBefore[x + 1] += inBand ? row[x] * row[x] : 0;
        }
    }

    double pen(int column) {
        return start + column * columnWidth;
    }

    int column(double pen) {
        return (int) Math.round((pen - start) / columnWidth);
    }

    /** The template's gain with its pen at each column. */
    int[] gains(Template template) {
        int[] gains = new int[width];
        Arrays.fill(gains, -template.energy);
        int[] values = template.values;
        // Four cells at a time, since a row is too short to pay for starting a vector loop for each.
        for (int cell = 0; cell < values.length; cell += 4) {
            int[] first = under(template, cell);
            int[] second = under(template, cell + 1);
            int[] third = under(template, cell + 2);
            int[] fourth = under(template, cell + 3);
            addFour(
                    gains,
                    first,
                    2 * values[cell],
                    second,
                    2 * values[cell + 1],
                    third,
                    2 * values[cell + 2],
                    fourth,
                    2 * values[cell + 3]);
        }
        return gains;
    }

    private static void addFour(int[] sums, int[] a, int byA, int[] b, int byB, int[] c, int byC, int[] d, int byD) {
        for (int x = 0; x < sums.length; x++) {
            sums[x] += a[x] * byA + b[x] * byB + c[x] * byC + d[x] * byD;
        }
    }

    int gain(Template template, int pen) {
        int gain = -template.energy;
        for (int cell = 0; cell < template.values.length; cell++) {
            int column = pen + template.columns[cell];
            gain += column >= 0 && column < width
                    ? 2 * template.values[cell] * cells.row(template.rows[cell])[column]
                    : 0;
        }
        return gain;
    }

    /** All that there is to explain between a pen and the next. */
    long energyUnder(Template template, int pen) {
        return energyBefore[Math.clamp(pen + template.advance, 0, width)] - energyBefore[Math.clamp(pen, 0, width)];
    }

    /** The glyphs' gain in the ink map's own units, so that one gauge's can be compared with another's. */
    double score(List<Sighting> glyphs) {
        double cellArea = columnWidth * alphabet.rows.step() * gauge.scaleY();
        return gainOf(glyphs) * cellArea * gauge.strength() * gauge.strength();
    }

    double quality(List<Sighting> glyphs) {
        double energy = 1;
        for (Sighting glyph : glyphs) {
            energy += energyUnder(alphabet.template(glyph.glyph()), column(glyph.pen()));
        }
        return gainOf(glyphs) / Math.max(energy, 2 * gainOf(glyphs) - energy);
    }

    private static double gainOf(List<Sighting> glyphs) {
        return glyphs.stream().mapToDouble(Sighting::gain).sum();
    }

    /** What lies under one of a template's cells, for each place of its pen. */
    private int[] under(Template template, int cell) {
        int row = template.rows[cell];
        int column = template.columns[cell];
        int[] known = moved[row][Alphabet.REACH + column];
        if (known == null) {
            known = new int[width];
            if (Math.abs(column) < width) {
                System.arraycopy(
                        cells.row(row), Math.max(0, column), known, Math.max(0, -column), width - Math.abs(column));
            }
            moved[row][Alphabet.REACH + column] = known;
        }
        return known;
    }
}
