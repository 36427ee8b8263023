package org.glyphscope.game.read;

import org.glyphscope.game.spot.Plane;

/** A glyph on its {@link Alphabet}'s grid, as a list of the cells that have ink. */
final class Template {
    /** Of 255. Fainter cells would cost as much as the others, and tell nothing. */
    private static final int FAINTEST = 20;

    final int glyph;
    /** In columns. */
    final int advance;

    // By cell. A column is counted from the pen. Empty cells make their number a multiple of four.
    final int[] rows;
    final int[] columns;
    final int[] values;
    /** The sum of the squares of the values. */
    final int energy;

    Template(int glyph, int advance, Plane cells, int firstColumn) {
        this.glyph = glyph;
        this.advance = advance;
        int[] places = new int[cells.width() * cells.height()];
        int count = 0;
        for (int place = 0; place < places.length; place++) {
            if (cells.row(place / cells.width())[place % cells.width()] >= FAINTEST) {
                places[count++] = place;
            }
        }
        int padded = 4 * Math.ceilDiv(count, 4);
        rows = new int[padded];
        columns = new int[padded];
        values = new int[padded];
        int squares = 0;
        for (int cell = 0; cell < count; cell++) {
            rows[cell] = places[cell] / cells.width();
            columns[cell] = firstColumn + places[cell] % cells.width();
            values[cell] = cells.row(rows[cell])[places[cell] % cells.width()];
            squares += values[cell] * values[cell];
        }
        energy = squares;
    }
}
