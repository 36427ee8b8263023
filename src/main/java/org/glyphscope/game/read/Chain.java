package org.glyphscope.game.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Kerning;

/**
 * Chooses among sightings the sequence with the greatest gain. Neighbours may not overlap more than their kerning lets
 * them, and pay a penalty unless they stand as the atlas's advances would set them.
 */
public final class Chain {
    /**
     * How the glyphs are expected to stand.
     *
     * @param letterSpacing in the atlas's pixels
     * @param tolerance how far a pen may be from its expected place, in the screenshot's pixels
     * @param penalty what a pen that is farther costs, in units of gain
     */
    public record Spacing(double scaleX, double letterSpacing, double tolerance, double penalty) {}

    /** Every glyph costs this share of a penalty, so that specks are not read as punctuation. */
    private static final double GLYPH_COST = 0.2;

    private final Spacing spacing;
    private final Kerning kerning;
    private final double space;
    /** Beyond this distance between two pens, the first glyph no longer matters to the second. */
    private final double reach;

    // By sighting, from left to right.
    private final List<Sighting> sightings;
    private final double[] pens;
    private final double[] advances;
    private final int[] characters;
    private final double[] bestEndingAt;
    private final int[] previous;

    public Chain(Atlas atlas, List<Sighting> found, Spacing spacing) {
        this.spacing = spacing;
        kerning = atlas.kerning();
        space = spaceWidth(atlas) + spacing.letterSpacing;
        sightings = new ArrayList<>(found);
        sightings.sort(Comparator.comparingDouble(Sighting::pen));
        int count = sightings.size();
        pens = new double[count];
        advances = new double[count];
        characters = new int[count];
        double widest = 0;
        for (int i = 0; i < count; i++) {
            AtlasGlyph glyph = atlas.glyphs().get(sightings.get(i).glyph());
            pens[i] = sightings.get(i).pen();
            advances[i] = glyph.advance() + spacing.letterSpacing;
            characters[i] = glyph.codePoint();
            widest = Math.max(widest, advances[i]);
        }
        reach = (widest + space) * spacing.scaleX + spacing.tolerance;
        previous = new int[count];
        bestEndingAt = sweep(true, previous);
    }

    /** In the atlas's pixels. An atlas with no space is given a usual one. */
    public static double spaceWidth(Atlas atlas) {
        AtlasGlyph space = atlas.glyph(' ');
        return space != null && space.advance() > 0 ? space.advance() : atlas.lineHeight() / 4;
    }

    /** From left to right. */
    public List<Sighting> best() {
        List<Sighting> chosen = new ArrayList<>();
        for (int i = last(); i >= 0; i = previous[i]) {
            chosen.add(sightings.get(i));
        }
        return chosen.reversed();
    }

    /** The sightings that would cost least to include, starting with those of {@link #best}. */
    public List<Sighting> closest(int most) {
        double[] bestStartingAt = sweep(false, new int[pens.length]);
        return IntStream.range(0, pens.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> worth(i) - bestEndingAt[i] - bestStartingAt[i]))
                .limit(most)
                .map(sightings::get)
                .toList();
    }

    private int last() {
        int last = -1;
        for (int i = 0; i < pens.length; i++) {
            last = bestEndingAt[i] > (last < 0 ? 0 : bestEndingAt[last]) ? i : last;
        }
        return last;
    }

    /** For each sighting, the best total of a chain that comes from one side and stops at it. */
    private double[] sweep(boolean rightwards, int[] neighbors) {
        int count = pens.length;
        int step = rightwards ? 1 : -1;
        double[] totals = new double[count];
        int near = rightwards ? 0 : count - 1;
        int bestFar = -1;
        for (int i = near; i >= 0 && i < count; i += step) {
            for (; Math.abs(pens[i] - pens[near]) > reach; near += step) {
                bestFar = bestFar < 0 || totals[near] > totals[bestFar] ? near : bestFar;
            }
            double best = bestFar < 0 ? 0 : Math.max(0, totals[bestFar] - spacing.penalty);
            neighbors[i] = best > 0 ? bestFar : -1;
            for (int other = near; other != i; other += step) {
                if (totals[other] > best) {
                    double total = totals[other] - (rightwards ? cost(other, i) : cost(i, other));
                    neighbors[i] = total > best ? other : neighbors[i];
                    best = Math.max(best, total);
                }
            }
            totals[i] = best + worth(i);
        }
        return totals;
    }

    private double worth(int sighting) {
        return sightings.get(sighting).gain() - GLYPH_COST * spacing.penalty;
    }

    private double cost(int left, int right) {
        double distance = (pens[right] - pens[left]) / spacing.scaleX;
        double gap = distance - advances[left];
        if (distance < 0.5 * advances[left]) {
            return Double.POSITIVE_INFINITY;
        }
        double kerned = kerning.amount(characters[left], characters[right]);
        double tolerance = spacing.tolerance / spacing.scaleX;
        if (gap < Math.min(kerned, 0) - 1.5 * tolerance) {
            return Double.POSITIVE_INFINITY;
        }
        double off = Math.min(Math.abs(gap), Math.abs(gap - kerned));
        if (gap > space / 2) {
            double aroundSpace = kerning.amount(characters[left], ' ') + kerning.amount(' ', characters[right]);
            off = Math.min(off, Math.min(Math.abs(gap - space), Math.abs(gap - space - aroundSpace)));
        }
        return spacing.penalty * Math.min(1, off * off / (tolerance * tolerance));
    }
}
