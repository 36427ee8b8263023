package org.glyphscope.check.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.glyphscope.check.Evidence;
import org.glyphscope.image.Rect;

/** Gathers the pixels that something is wrong with into a few rectangles to mark. */
public final class Spots {
    private final List<Rect> boxes = new ArrayList<>();
    private int pixels;

    /** Adds a pixel to the rectangles that it touches, which become one. */
    public void add(int x, int y) {
        Rect joined = new Rect(x, y, 1, 1);
        for (int i = boxes.size() - 1; i >= 0; i--) {
            if (boxes.get(i).grown(1).contains(x, y)) {
                joined = joined.union(boxes.remove(i));
            }
        }
        if (boxes.size() < Evidence.MOST_MARKS) {
            boxes.add(joined);
        }
        pixels++;
    }

    public int pixels() {
        return pixels;
    }

    /** The largest first. */
    public List<Rect> boxes() {
        return boxes.stream()
                .sorted(Comparator.comparingLong(Rect::area).reversed())
                .toList();
    }
}
