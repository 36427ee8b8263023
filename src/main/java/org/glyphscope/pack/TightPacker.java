package org.glyphscope.pack;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.glyphscope.image.Rect;

/**
 * Shelves sorted by height, with every gap beside and under a rectangle offered to the smaller ones. It takes
 * O(n log n), where MaxRects is quadratic, and gives up a few percent to it only on small sets of unlike shapes.
 *
 * @param inOrder how many of the rectangles given first fill the pages in that order. Sorted by height alone they
 *     would be spread over every page. The others fill the gaps that these leave, and then new pages
 */
public record TightPacker(int inOrder) implements Packer {
    public TightPacker() {
        this(0);
    }

    @Override
    public List<Spot> place(List<Extent> rectangles, Extent page, int top) {
        Spot[] spots = new Spot[rectangles.size()];
        int ordered = Math.min(inOrder, spots.length);
        List<List<Rect>> gapsByPage = new ArrayList<>();
        for (int from = 0; from < ordered; ) {
            int pageIndex = gapsByPage.size();
            Rect room = room(page, pageIndex == 0 ? top : 0);
            int to = endByArea(rectangles, from, ordered, room);
            while (true) {
                Shelves attempt = new Shelves(rectangles, from, to, spots, false);
                List<Rect> gaps = attempt.fill(pageIndex, List.of(room));
                if (attempt.left == 0) {
                    gapsByPage.add(gaps);
                    break;
                }
                to -= Math.ceilDiv(attempt.left, 2);
            }
            from = to;
        }
        Shelves rest = new Shelves(rectangles, ordered, spots.length, spots, ordered > 0);
        for (int pageIndex = 0; rest.left > 0; pageIndex++) {
            var _ = rest.fill(
                    pageIndex,
                    pageIndex < gapsByPage.size()
                            ? gapsByPage.get(pageIndex)
                            : List.of(room(page, pageIndex == 0 ? top : 0)));
        }
        return List.of(spots);
    }

    private static Rect room(Extent page, int top) {
        return new Rect(0, top, page.width(), page.height() - top);
    }

    /** The end of the longest run of rectangles that their area does not rule out. */
    private static int endByArea(List<Extent> rectangles, int from, int limit, Rect room) {
        long area = 0;
        for (int i = from; i < limit; i++) {
            area += rectangles.get(i).area();
            if (area > room.area()) {
                return i;
            }
        }
        return limit;
    }

    /** A range of the rectangles, whose spots are written as they are placed. */
    private static final class Shelves {
        /** How low a shelf may be made to gain another, as a share of the tallest rectangle that waits. */
        private static final double LOWEST_SHELF = 0.8;

        private final List<Extent> rectangles;
        private final int from;
        private final Spot[] spots;
        private final TallestFirst waiting;
        private final boolean squeeze;
        private int left;

        Shelves(List<Extent> rectangles, int from, int to, Spot[] spots, boolean squeeze) {
            this.rectangles = rectangles;
            this.from = from;
            this.spots = spots;
            this.squeeze = squeeze;
            waiting = new TallestFirst(rectangles.subList(from, to));
            left = to - from;
        }

        /** Places what fits in some gaps of a page, and returns the gaps that remain. */
        List<Rect> fill(int pageIndex, List<Rect> room) {
            Deque<Rect> gaps = new ArrayDeque<>(room);
            List<Rect> unused = new ArrayList<>();
            while (left > 0 && !gaps.isEmpty()) {
                Rect gap = gaps.pop();
                int tallest = gap.isEmpty() ? TallestFirst.NONE : waiting.find(gap.width(), gap.height());
                if (tallest == TallestFirst.NONE) {
                    unused.add(gap);
                    continue;
                }
                int place = squeeze ? squeezed(gap, tallest) : tallest;
                Extent taken = extentAt(place);
                spots[from + waiting.indexAt(place)] = new Spot(pageIndex, gap.x(), gap.y());
                waiting.remove(place);
                left--;
                if (gap.height() > taken.height()) {
                    gaps.push(new Rect(gap.x(), gap.y() + taken.height(), gap.width(), gap.height() - taken.height()));
                }
                gaps.push(new Rect(gap.x() + taken.width(), gap.y(), gap.width() - taken.width(), taken.height()));
            }
            unused.addAll(gaps);
            return unused;
        }

        /**
         * A slightly smaller rectangle, if that makes room for one more shelf in the gap or one more rectangle on the
         * shelf. Among the rare rectangles, this wins back the room that keeping the common ones in order costs.
         */
        private int squeezed(Rect gap, int tallest) {
            Extent first = extentAt(tallest);
            int lower = waiting.find(gap.width(), forOneMore(gap.height(), first.height()));
            int place = isAsTall(lower, LOWEST_SHELF * first.height()) ? lower : tallest;
            Extent chosen = extentAt(place);
            int narrower = waiting.find(forOneMore(gap.width(), chosen.width()), chosen.height());
            return isAsTall(narrower, chosen.height()) ? narrower : place;
        }

        private boolean isAsTall(int place, double height) {
            return place != TallestFirst.NONE && extentAt(place).height() >= height;
        }

        /** The longest side of which one more fits in {@code room} than of {@code side}. */
        private static int forOneMore(int room, int side) {
            return room / (room / side + 1);
        }

        private Extent extentAt(int place) {
            return rectangles.get(from + waiting.indexAt(place));
        }
    }
}
