package org.glyphscope.game.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Places the glyphs of a given line in a strip, in their order. Each gap may give a little, for kerning and letter spacing. */
final class KnownText {
    // How much narrower and wider than the atlas's a gap may be, in columns.
    private static final int MOST_TIGHTER = 4;
    private static final int MOST_LOOSER = 10;
    /** What one column of either costs, against the energy of the glyph after it. */
    private static final double PENALTY = 0.015;

    private KnownText() {}

    /** Empty when the line is longer than the strip. */
    static List<Sighting> place(Pens pens, Strip strip) {
        Map<Integer, int[]> gains = new HashMap<>();
        IntFunction<int[]> gainsOf = glyph ->
                gains.computeIfAbsent(pens.glyphs().get(glyph), number -> strip.gains(strip.alphabet.template(number)));
        double[] totals = Arrays.stream(gainsOf.apply(0)).asDoubleStream().toArray();
        int[][] cameFrom = new int[pens.count()][strip.width];
        for (int glyph = 1; glyph < pens.count(); glyph++) {
            double kerned = (pens.at(glyph, true, 0) - pens.at(glyph - 1, true, 0)) / strip.alphabet.columnWidth;
            double unkerned = (pens.at(glyph, false, 0) - pens.at(glyph - 1, false, 0)) / strip.alphabet.columnWidth;
            double penalty = PENALTY * strip.alphabet.template(pens.glyphs().get(glyph)).energy;
            totals = step(
                    totals,
                    gainsOf.apply(glyph),
                    Math.min(kerned, unkerned),
                    Math.max(kerned, unkerned),
                    penalty,
                    cameFrom[glyph]);
        }
        int column = 0;
        for (int x = 1; x < strip.width; x++) {
            column = totals[x] > totals[column] ? x : column;
        }
        if (totals[column] == Double.NEGATIVE_INFINITY) {
            return List.of();
        }
        List<Sighting> placed = new ArrayList<>();
        for (int glyph = pens.count() - 1; glyph >= 0; column = cameFrom[glyph--][column]) {
            placed.add(new Sighting(pens.glyphs().get(glyph), strip.pen(column), gainsOf.apply(glyph)[column]));
        }
        return placed.reversed();
    }

    /** The best total with the next glyph at each column. */
    private static double[] step(
            double[] before, int[] gains, double shortest, double longest, double penalty, int[] cameFrom) {
        double[] totals = new double[before.length];
        Arrays.fill(totals, Double.NEGATIVE_INFINITY);
        for (int gap = (int) Math.max(Math.round(0.6 * shortest), Math.round(shortest) - MOST_TIGHTER);
                gap <= longest + MOST_LOOSER;
                gap++) {
            double cost = penalty * Math.max(0, Math.max(shortest - gap, gap - longest));
            for (int x = Math.max(0, gap); x < Math.min(before.length, before.length + gap); x++) {
                double total = before[x - gap] + gains[x] - cost;
                if (total > totals[x]) {
                    totals[x] = total;
                    cameFrom[x] = x - gap;
                }
            }
        }
        return totals;
    }
}
