package org.glyphscope.pack;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.glyphscope.image.Rect;

/**
 * Shelves sorted by height, with every gap beside and under a rectangle offered to the smaller ones. It takes
 * O(n log n), where MaxRects is quadratic, and gives up a few percent to it only on small sets of unlike shapes.
 *
 * <p>When one page is too few, the rectangles given first are kept together on page 0. They are the commonest
 * characters, and sorted by height alone they would be spread over every page, with a draw call for each change.
 */
public final class TightPacker implements Packer {
    /** The share of page 0 for the rectangles given first. */
    private static final double COMMON_SHARE = 0.5;

    @Override
    public List<Spot> place(List<Extent> rectangles, Extent page, int top) {
        Spot[] spots = new Spot[rectangles.size()];
        int common = commonCount(rectangles, page);
        Deque<Rect> gaps = new ArrayDeque<>(List.of(new Rect(0, top, page.width(), page.height() - top)));
        int lastPage = fill(rectangles, 0, common, 0, gaps, page, spots);
        fill(rectangles, common, rectangles.size(), lastPage, gaps, page, spots);
        return List.of(spots);
    }

    private static int commonCount(List<Extent> rectangles, Extent page) {
        long area = 0;
        int common = 0;
        for (Extent rectangle : rectangles) {
            area += rectangle.area();
            common += (double) area <= COMMON_SHARE * (double) page.area() ? 1 : 0;
        }
        return area > page.area() ? common : rectangles.size();
    }

    /** Places a range of the rectangles, from the gaps of a page on. Returns the last page, whose gaps are left. */
    private static int fill(
            List<Extent> rectangles, int from, int to, int firstPage, Deque<Rect> gaps, Extent page, Spot[] spots) {
        TallestFirst waiting = new TallestFirst(rectangles.subList(from, to));
        int pageIndex = firstPage;
        while (!waiting.isEmpty()) {
            if (gaps.isEmpty()) {
                pageIndex++;
                gaps.push(new Rect(0, 0, page.width(), page.height()));
            }
            Rect gap = gaps.pop();
            int index = gap.isEmpty() ? TallestFirst.NONE : waiting.take(gap.width(), gap.height());
            if (index != TallestFirst.NONE) {
                Extent taken = rectangles.get(from + index);
                spots[from + index] = new Spot(pageIndex, gap.x(), gap.y());
                if (gap.height() > taken.height()) {
                    gaps.push(new Rect(gap.x(), gap.y() + taken.height(), gap.width(), gap.height() - taken.height()));
                }
                gaps.push(new Rect(gap.x() + taken.width(), gap.y(), gap.width() - taken.width(), taken.height()));
            }
        }
        return pageIndex;
    }
}
