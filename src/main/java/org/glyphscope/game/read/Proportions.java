package org.glyphscope.game.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.statistics.Median;

/**
 * The heights at which a set of glyphs begin and end, measured on their ink. All are in the atlas's pixels, down from the
 * top of the line.
 *
 * @param height that of a capital or an ascender
 * @param tops the commonest first, such as the x-height
 * @param bottoms the baseline first
 */
record Proportions(double height, List<Double> tops, List<Double> bottoms) {
    /** Edges closer than this share of the height count as one. */
    private static final double ALIKE = 0.09;

    /** Where one glyph's ink lies, from its pen and the top of the line. */
    record Ink(double left, double top, double right, double bottom) {
        /** Empty for a glyph with no ink. */
        static Optional<Ink> of(AtlasGlyph glyph, Plane texels) {
            int peak = 1;
            for (int y = 0; y < texels.height(); y++) {
                peak = Math.max(peak, Arrays.stream(texels.row(y)).max().orElse(0));
            }
            int left = texels.width();
            int top = -1;
            int right = 0;
            int bottom = 0;
            for (int y = 0; y < texels.height(); y++) {
                for (int x = 0; x < texels.width(); x++) {
                    if (5 * texels.row(y)[x] > 2 * peak) {
                        left = Math.min(left, x);
                        right = Math.max(right, x + 1);
                        top = top < 0 ? y : top;
                        bottom = y + 1;
                    }
                }
            }
            return top < 0
                    ? Optional.empty()
                    : Optional.of(new Ink(
                            glyph.xOffset() + left,
                            glyph.yOffset() + top,
                            glyph.xOffset() + right,
                            glyph.yOffset() + bottom));
        }

        static Ink median(List<Ink> inks) {
            return new Ink(
                    Median.of(inks.stream().mapToDouble(Ink::left)),
                    Median.of(inks.stream().mapToDouble(Ink::top)),
                    Median.of(inks.stream().mapToDouble(Ink::right)),
                    Median.of(inks.stream().mapToDouble(Ink::bottom)));
        }
    }

    static Proportions of(List<Ink> inks) {
        double[] heights =
                inks.stream().mapToDouble(ink -> ink.bottom - ink.top).sorted().toArray();
        double height = heights[heights.length * 3 / 4];
        return new Proportions(
                height, commonest(inks, Ink::top, ALIKE * height, 3), commonest(inks, Ink::bottom, ALIKE * height, 2));
    }

    double baseline() {
        return bottoms.getFirst();
    }

    private static List<Double> commonest(List<Ink> inks, ToDoubleFunction<Ink> edge, double alike, int most) {
        List<List<Double>> groups = new ArrayList<>();
        for (double value : inks.stream().mapToDouble(edge).sorted().toArray()) {
            if (groups.isEmpty() || value - groups.getLast().getFirst() > alike) {
                groups.add(new ArrayList<>());
            }
            groups.getLast().add(value);
        }
        return groups.stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .limit(most)
                .map(group -> group.get(group.size() / 2))
                .toList();
    }
}
