package org.glyphscope.pack;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.glyphscope.image.Rect;

/**
 * Shelves sorted by height, with every gap beside and under a rectangle offered to the smaller ones. It takes
 * O(n log n), where MaxRects is quadratic, and gives up a few percent to it only on small sets of unlike shapes.
 */
public final class TightPacker implements Packer {
    @Override
    public List<Spot> place(List<Extent> rectangles, Extent page, int top) {
        Spot[] spots = new Spot[rectangles.size()];
        TallestFirst waiting = new TallestFirst(rectangles);
        Deque<Rect> gaps = new ArrayDeque<>();
        for (int pageIndex = 0; !waiting.isEmpty(); pageIndex++) {
            int firstRow = pageIndex == 0 ? top : 0;
            gaps.push(new Rect(0, firstRow, page.width(), page.height() - firstRow));
            while (!gaps.isEmpty()) {
                Rect gap = gaps.pop();
                int index = gap.isEmpty() ? TallestFirst.NONE : waiting.take(gap.width(), gap.height());
                if (index != TallestFirst.NONE) {
                    Extent taken = rectangles.get(index);
                    spots[index] = new Spot(pageIndex, gap.x(), gap.y());
                    gaps.push(new Rect(gap.x(), gap.y() + taken.height(), gap.width(), gap.height() - taken.height()));
                    gaps.push(new Rect(gap.x() + taken.width(), gap.y(), gap.width() - taken.width(), taken.height()));
                }
            }
        }
        return List.of(spots);
    }
}
