package org.glyphscope.field;

import java.util.List;
import org.glyphscope.font.Outline.Point;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which channels of a multi-channel field measure to each side of a contour. A side takes two of the three,
 * and sides that meet must differ, which keeps their corner sharp. Within that rule each side leans to the colour that
 * belongs to its heading, so the two sides of a stroke differ too, and a stroke thinner than two texels keeps its width.
 */
final class SideColors {
    static final int ALL_CHANNELS = 0b111;

    private static final int COLORS = 3;
    /** Each colour's heading, a third of a turn apart. */
    private static final Point[] HEADINGS = {
        new Point(0, 1), new Point(-Math.sqrt(0.75), -0.5), new Point(Math.sqrt(0.75), -0.5)
    };

    private SideColors() {}

    /** A mask of channels for each side, given the way from its first point to its last. */
    static int[] of(List<Point> sides) {
        if (sides.size() == 1) {
            return new int[] {ALL_CHANNELS};
        }
        Choice best = bestStartingWith(0, sides);
        for (int first = 1; first < COLORS; first++) {
            Choice other = bestStartingWith(first, sides);
            best = other.score > best.score ? other : best;
        }
        int[] masks = new int[sides.size()];
        Choice choice = best;
        for (int side = masks.length - 1; choice != null; side--, choice = choice.before) {
            masks[side] = ALL_CHANNELS ^ (1 << choice.color);
        }
        return masks;
    }

    /** A colour for one side, after the best colours for the sides before it. */
    private record Choice(int color, double score, @Nullable Choice before) {}

    /** Viterbi's algorithm around the contour. It returns the last side's choice. */
    private static Choice bestStartingWith(int first, List<Point> sides) {
        Choice[] choices = new Choice[COLORS];
        for (int color = 0; color < COLORS; color++) {
            double score = color == first ? fit(sides.getFirst(), color) : Double.NEGATIVE_INFINITY;
            choices[color] = new Choice(color, score, null);
        }
        for (Point side : sides.subList(1, sides.size())) {
            Choice[] next = new Choice[COLORS];
            for (int color = 0; color < COLORS; color++) {
                Choice before = bestBut(color, choices);
                next[color] = new Choice(color, before.score + fit(side, color), before);
            }
            choices = next;
        }
        return bestBut(first, choices);
    }

    private static Choice bestBut(int color, Choice[] choices) {
        Choice one = choices[(color + 1) % COLORS];
        Choice other = choices[(color + 2) % COLORS];
        return one.score >= other.score ? one : other;
    }

    private static double fit(Point chord, int color) {
        return chord.x() * HEADINGS[color].x() + chord.y() * HEADINGS[color].y();
    }
}
