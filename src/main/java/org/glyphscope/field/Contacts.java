package org.glyphscope.field;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.glyphscope.font.Outline.Point;

/**
 * Finds whether contours cross or touch, themselves or each other. They are cut into chains that keep their direction on
 * both axes. Such a chain cannot meet itself, and any part of it lies in the box between that part's ends.
 */
final class Contacts {
    /** In pixels. Chords that are nearer than this touch. */
    private static final double TOUCH = Flattener.SHORTEST_EDGE / 4;

    /** After this many boxes have been compared, the search gives up and presumes a contact. */
    private static final int MOST_STEPS = 1 << 20;

    /** The chords from {@code first} until {@code end}. */
    private record Chain(Contour contour, int first, int end, double left, double right, double bottom, double top) {
        static Chain of(Contour contour, int first, int end) {
            double x0 = contour.xs[first];
            double x1 = contour.xs[end];
            double y0 = contour.ys[first];
            double y1 = contour.ys[end];
            return new Chain(
                    contour, first, end, x0 < x1 ? x0 : x1, x0 < x1 ? x1 : x0, y0 < y1 ? y0 : y1, y0 < y1 ? y1 : y0);
        }

        boolean isNear(Chain other) {
            return left <= other.right + TOUCH
                    && other.left <= right + TOUCH
                    && bottom <= other.top + TOUCH
                    && other.bottom <= top + TOUCH;
        }

        boolean follows(Chain other) {
            return contour == other.contour && first == other.end % contour.chords();
        }
    }

    private int steps;

    private Contacts() {}

    static boolean anyAmong(List<Contour> contours) {
        List<Chain> chains = new ArrayList<>();
        contours.forEach(contour -> addChains(contour, chains));
        chains.sort(Comparator.comparingDouble(Chain::bottom));
        Contacts search = new Contacts();
        for (int i = 0; i < chains.size(); i++) {
            Chain chain = chains.get(i);
            for (int j = i + 1; j < chains.size() && chains.get(j).bottom <= chain.top + TOUCH; j++) {
                if (++search.steps > MOST_STEPS || (chain.isNear(chains.get(j)) && search.meet(chain, chains.get(j)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void addChains(Contour contour, List<Chain> chains) {
        double[] xs = contour.xs;
        double[] ys = contour.ys;
        int first = 0;
        for (int i = 1; i < contour.chords(); i++) {
            if ((xs[i] - xs[first]) * (xs[i + 1] - xs[i]) < 0 || (ys[i] - ys[first]) * (ys[i + 1] - ys[i]) < 0) {
                chains.add(Chain.of(contour, first, i));
                first = i;
            }
        }
        chains.add(Chain.of(contour, first, contour.chords()));
    }

    /** Halves the longer of two chains that are near each other, until both are single chords. */
    private boolean meet(Chain one, Chain other) {
        Chain longer = one.end - one.first >= other.end - other.first ? one : other;
        Chain shorter = one.end - one.first >= other.end - other.first ? other : one;
        if (longer.end - longer.first == 1) {
            return chordsMeet(one, other);
        }
        int middle = (longer.first + longer.end) / 2;
        Chain head = Chain.of(longer.contour, longer.first, middle);
        Chain tail = Chain.of(longer.contour, middle, longer.end);
        return ++steps > MOST_STEPS
                || (head.isNear(shorter) && meet(head, shorter))
                || (tail.isNear(shorter) && meet(tail, shorter));
    }

    /** Two chords in a row share a point, and meet elsewhere only if the second runs straight back along the first. */
    private static boolean chordsMeet(Chain one, Chain other) {
        if (one.follows(other) || other.follows(one)) {
            return sideOf(one, other, other.first) == 0 && sideOf(one, other, other.end) == 0 && opposes(one, other);
        }
        return sideOf(one, other, other.first) * sideOf(one, other, other.end) <= 0
                && sideOf(other, one, one.first) * sideOf(other, one, one.end) <= 0;
    }

    private static boolean opposes(Chain one, Chain other) {
        Point way = one.contour.span(new Contour.Side(one.first, one.end));
        Point otherWay = other.contour.span(new Contour.Side(other.first, other.end));
        return way.x() * otherWay.x() + way.y() * otherWay.y() < 0;
    }

    /** The side of a chord's line that a point of another chain lies on: 1, -1, or 0 if it touches the line. */
    private static int sideOf(Chain chord, Chain other, int point) {
        double[] xs = chord.contour.xs;
        double[] ys = chord.contour.ys;
        double dx = xs[chord.end] - xs[chord.first];
        double dy = ys[chord.end] - ys[chord.first];
        double cross =
                dx * (other.contour.ys[point] - ys[chord.first]) - dy * (other.contour.xs[point] - xs[chord.first]);
        return Math.abs(cross) <= TOUCH * (Math.abs(dx) + Math.abs(dy)) ? 0 : cross > 0 ? 1 : -1;
    }
}
