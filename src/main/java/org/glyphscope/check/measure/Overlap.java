package org.glyphscope.check.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.image.Rect;

/** Two glyphs, by number, whose rectangles share {@code texels} without being the same rectangle. */
public record Overlap(int first, int second, Rect texels) {
    /** Fractional rectangles that were meant to touch may cross by a rounding error. */
    private static final double SLACK = 0.01;

    private static final int SMALLEST_CELL = 8;
    /** A cell that is this crowded has shown its overlaps, and comparing with more would cost the square. */
    private static final int CELL_CAPACITY = 16;

    /** Compares each rectangle only with those that share a cell of a grid, whose cells are about a glyph in size. */
    static List<Overlap> among(List<AtlasGlyph> glyphs, int[] numbers, Rect page) {
        double area = 0;
        for (int number : numbers) {
            area += (double) glyphs.get(number).texels().intersection(page).area();
        }
        int cell = (int) Math.max(SMALLEST_CELL, Math.sqrt(Math.max(area, (double) page.area()) / numbers.length));
        int columns = Math.ceilDiv(page.width(), cell);
        int[] counts = new int[columns * Math.ceilDiv(page.height(), cell)];
        int[] members = new int[counts.length * CELL_CAPACITY];
        int[] lastCompared = new int[numbers.length];
        Arrays.fill(lastCompared, -1);
        Box[] boxes = new Box[numbers.length];
        List<Overlap> overlaps = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) {
            boxes[i] = Box.of(glyphs.get(numbers[i]));
            Rect texels = boxes[i].pixels().intersection(page);
            for (int row = texels.y() / cell; row * cell < texels.bottom(); row++) {
                for (int column = texels.x() / cell; column * cell < texels.right(); column++) {
                    int index = row * columns + column;
                    for (int slot = 0; slot < counts[index]; slot++) {
                        int other = members[index * CELL_CAPACITY + slot];
                        if (lastCompared[other] != i && cross(boxes[other], boxes[i])) {
                            Rect shared = boxes[other].intersection(boxes[i]).pixels();
                            overlaps.add(new Overlap(numbers[other], numbers[i], shared.intersection(page)));
                        }
                        lastCompared[other] = i;
                    }
                    if (counts[index] < CELL_CAPACITY) {
                        members[index * CELL_CAPACITY + counts[index]++] = i;
                    }
                }
            }
        }
        return overlaps;
    }

    /** Characters that share one glyph share its rectangle exactly, and that is no fault. */
    private static boolean cross(Box first, Box second) {
        Box shared = first.intersection(second);
        return shared.width() > SLACK && shared.height() > SLACK && !first.equals(second);
    }
}
