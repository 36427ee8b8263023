package org.glyphscope.game.read;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.cpu.GlyphProbe;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.statistics.Sample;
import org.jspecify.annotations.Nullable;

/**
 * Picks from thousands of glyphs the few that are worth a closer look at one place. Each is reduced to 8 x 8 cells of the
 * box that most of them fill, as kanji and Hangul do, and compared by correlation.
 */
final class Shortlist {
    static final int SIDE = 8;

    private static final int CHOSEN = 8;
    /** So many glyphs are compared at once, which keeps their cells in the processor's cache. */
    private static final int BLOCK = 512;
    /** The length of a cell vector. The product of two is still an int. */
    private static final int UNIT = 4096;

    /** The usual glyph's ink. */
    final Proportions.Ink box;

    private final List<Integer> numbers;
    /** By block, then cell, then glyph. */
    private final int[][][] blocks;

    private Shortlist(Proportions.Ink box, List<Integer> numbers) {
        this.box = box;
        this.numbers = numbers;
        blocks = new int[Math.ceilDiv(numbers.size(), BLOCK)][SIDE * SIDE][BLOCK];
    }

    static @Nullable Shortlist of(SpriteSheet sheet, Tone tone, List<Integer> numbers, Job job) {
        List<Proportions.Ink> inks = Alphabet.inks(sheet, tone, Sample.evenly(numbers, 60));
        if (inks.isEmpty()) {
            return null;
        }
        Shortlist list = new Shortlist(Proportions.Ink.median(inks), numbers);
        Parallel.forEach(list.blocks.length, block -> {
            job.checkpoint();
            list.fill(block, sheet, tone);
        });
        return list;
    }

    private void fill(int block, SpriteSheet sheet, Tone tone) {
        GlyphProbe probe = tone.probe(sheet);
        for (int slot = 0; slot < Math.min(BLOCK, numbers.size() - block * BLOCK); slot++) {
            int number = numbers.get(block * BLOCK + slot);
            AtlasGlyph glyph = sheet.atlas().glyphs().get(number);
            int[] cells = normalized(
                    tone.of(probe, glyph, number).resampled(across(-glyph.xOffset(), 1), down(-glyph.yOffset(), 1)));
            for (int cell = 0; cell < cells.length; cell++) {
                blocks[block][cell][slot] = cells[cell];
            }
        }
    }

    /** The box's columns, for a glyph at this pen and scale. */
    Plane.Steps across(double pen, double scale) {
        return new Plane.Steps(pen + box.left() * scale, (box.right() - box.left()) * scale / SIDE, SIDE);
    }

    Plane.Steps down(double lineTop, double scale) {
        return new Plane.Steps(lineTop + box.top() * scale, (box.bottom() - box.top()) * scale / SIDE, SIDE);
    }

    /** For each window of 8 x 8 cells, the numbers of the glyphs that are most like it. */
    List<List<Integer>> nearest(List<Plane> windows) {
        List<int[]> queries = windows.stream().map(Shortlist::normalized).toList();
        // A score in the high half and a glyph's index in the low, with the weakest first.
        long[][] leaders = new long[queries.size()][CHOSEN];
        int[] scores = new int[BLOCK];
        for (int block = 0; block < blocks.length; block++) {
            for (int query = 0; query < queries.size(); query++) {
                correlate(blocks[block], queries.get(query), scores);
                admit(scores, block * BLOCK, leaders[query]);
            }
        }
        return Arrays.stream(leaders)
                .map(best -> Arrays.stream(best)
                        .filter(entry -> entry > 0)
                        .mapToObj(entry -> numbers.get((int) entry))
                        .toList())
                .toList();
    }

    private static void correlate(int[][] block, int[] query, int[] scores) {
        Arrays.fill(scores, 0);
        for (int cell = 0; cell < query.length; cell++) {
            Plane.addScaled(scores, block[cell], query[cell]);
        }
    }

    private static void admit(int[] scores, int firstIndex, long[] leaders) {
        for (int slot = 0; slot < scores.length; slot++) {
            if (scores[slot] > leaders[0] >> 32) {
                leaders[0] = (long) scores[slot] << 32 | (firstIndex + slot);
                Arrays.sort(leaders);
            }
        }
    }

    /** With a mean of 0 and one length, so that neither the ink's strength nor its blur matters much. */
    private static int[] normalized(Plane window) {
        int[] cells = new int[SIDE * SIDE];
        double sum = 0;
        double squares = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = window.row(cell / SIDE)[cell % SIDE];
            sum += cells[cell];
            squares += cells[cell] * cells[cell];
        }
        double mean = sum / cells.length;
        double length = Math.sqrt(Math.max(1, squares - sum * mean));
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (int) ((cells[cell] - mean) * UNIT / length);
        }
        return cells;
    }
}
