package org.glyphscope.game.replay;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.glyphscope.image.Rect;

/** The pixels at which a line is compared: where some columns cross some rows. Large text needs only a few of them. */
final class Lattice {
    /** Its multiples never fall into step with a texel grid. */
    private static final double GOLDEN = 0.6180339887;

    final Rect area;
    final int[] xs;
    final int[] ys;

    /** @param share of the area's columns, and of its rows */
    Lattice(Rect area, double share) {
        this(area, some(area.x(), area.right(), share), some(area.y(), area.bottom(), share));
    }

    private Lattice(Rect area, int[] xs, int[] ys) {
        this.area = area;
        this.xs = xs;
        this.ys = ys;
    }

    /** The middle of each square cell. */
    static Lattice ofCells(Rect area, int cell) {
        return new Lattice(area, middles(area.x(), area.width(), cell), middles(area.y(), area.height(), cell));
    }

    private static int[] middles(int start, int length, int cell) {
        return IntStream.range(0, Math.ceilDiv(length, cell))
                .map(index -> start + index * cell + cell / 2)
                .toArray();
    }

    int size() {
        return xs.length * ys.length;
    }

    /** The index of the first of these pixels whose centre is not before {@code edge}. */
    static int firstFrom(int[] pixels, double edge) {
        int found = Arrays.binarySearch(pixels, (int) Math.ceil(edge - 0.5));
        return found >= 0 ? found : -found - 1;
    }

    private static int[] some(int from, int to, double share) {
        return IntStream.range(from, to)
                .filter(at -> (at - from) * GOLDEN % 1 < share)
                .toArray();
    }

    int x(int index) {
        return xs[index % xs.length];
    }

    int y(int index) {
        return ys[index / xs.length];
    }
}
