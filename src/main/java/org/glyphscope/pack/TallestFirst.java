package org.glyphscope.pack;

import java.util.Arrays;
import java.util.List;

/** The rectangles that still wait for a place. Finds the tallest that fits a gap in O(log n). */
final class TallestFirst {
    static final int NONE = -1;

    private static final int TAKEN = Integer.MAX_VALUE;
    private static final int LARGEST_SIDE = 0xFFFF;

    /** Tallest first, then widest, then in the order given. Each key ends in its rectangle's index. */
    private final long[] order;
    /** A binary tree over {@link #order}, rooted at 1: each node is the least width that still waits under it. */
    private final int[] leastWidth;

    private final int leaves;

    TallestFirst(List<Extent> rectangles) {
        order = new long[rectangles.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = key(rectangles.get(i).height(), rectangles.get(i).width()) | i;
        }
        Arrays.sort(order);
        leaves = 2 * Integer.highestOneBit(Math.max(1, order.length));
        leastWidth = new int[2 * leaves];
        Arrays.fill(leastWidth, TAKEN);
        for (int i = 0; i < order.length; i++) {
            leastWidth[leaves + i] = rectangles.get(indexIn(order[i])).width();
        }
        for (int node = leaves - 1; node > 0; node--) {
            refresh(node);
        }
    }

    /** The place in the order of the tallest rectangle that fits, or {@link #NONE}. */
    int find(int width, int height) {
        int found = Arrays.binarySearch(order, key(height, LARGEST_SIDE));
        int node = leaves + (found < 0 ? -found - 1 : found);
        while (leastWidth[node] > width) {
            // On to the largest subtree that starts where this one ends. Past the last one, that is the root.
            node = (node + 1) >> Integer.numberOfTrailingZeros(node + 1);
            if (node == 1) {
                return NONE;
            }
        }
        while (node < leaves) {
            node = leastWidth[2 * node] <= width ? 2 * node : 2 * node + 1;
        }
        return node - leaves;
    }

    /** The index of the rectangle at a place. */
    int indexAt(int place) {
        return indexIn(order[place]);
    }

    void remove(int place) {
        int node = leaves + place;
        leastWidth[node] = TAKEN;
        int parent = node / 2;
        while (parent > 0 && refresh(parent)) {
            parent /= 2;
        }
    }

    /** Returns whether the node changed. Unless it did, none above it does. */
    private boolean refresh(int node) {
        int before = leastWidth[node];
        leastWidth[node] = Math.min(leastWidth[2 * node], leastWidth[2 * node + 1]);
        return leastWidth[node] != before;
    }

    private static long key(int height, int width) {
        return (long) (LARGEST_SIDE - height) << 46 | (long) (LARGEST_SIDE - width) << 30;
    }

    private static int indexIn(long key) {
        return (int) (key & ((1 << 30) - 1));
    }
}
