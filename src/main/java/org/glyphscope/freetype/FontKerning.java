package org.glyphscope.freetype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Kerning;
import org.glyphscope.freetype.shape.GlyphPairs;
import org.glyphscope.freetype.shape.PairShaper;
import org.glyphscope.job.Job;
import org.glyphscope.words.Wording;

/**
 * One font's kerning, found once for each pair and kept in font units. The font's tables say which pairs may kern, and
 * HarfBuzz shapes only those, so the work follows the number of pairs and not the square of the set.
 */
final class FontKerning {
    /** Latin, Greek and Cyrillic end here. */
    private static final int ALPHABETS_END = 0x530;

    /** Every pair among {@code characters}, in font units. Neither part changes. */
    private record Known(BitSet characters, Kerning pairs) {}

    private volatile Known known = new Known(new BitSet(), Kerning.NONE);

    /** The pairs among these characters, in pixels at the font's size. */
    Kerning among(int[] codePoints, FreeTypeScaledFont font, Job job) {
        int unitsPerEm = font.font().info().unitsPerEm();
        if (unitsPerEm == 0) {
            return Kerning.NONE;
        }
        BitSet asked = new BitSet();
        for (int codePoint : codePoints) {
            if (codePoint >= 0 && font.font().glyphIndex(codePoint) != 0 && PairShaper.isSpacing(codePoint)) {
                asked.set(codePoint);
            }
        }
        Known covering = extend(known, asked, font, job);
        known = covering;
        List<Kerning.Pair> pairs = new ArrayList<>();
        for (Kerning.Pair pair : covering.pairs.pairs()) {
            if (asked.get(pair.first()) && asked.get(pair.second())) {
                pairs.add(new Kerning.Pair(pair.first(), pair.second(), pair.amount() * font.emPixels() / unitsPerEm));
            }
        }
        return Kerning.of(pairs);
    }

    private static Known extend(Known old, BitSet asked, FreeTypeScaledFont font, Job job) {
        BitSet characters = (BitSet) asked.clone();
        characters.or(old.characters);
        if (characters.equals(old.characters)) {
            return old;
        }
        List<Map.Entry<Integer, BitSet>> rows =
                List.copyOf(candidates(characters, old.characters, font).entrySet());
        Limit.KERNING_PAIRS.check(
                rows.stream().mapToLong(row -> row.getValue().cardinality()).sum(),
                new Wording("With kerning, this set", "Without --no-kerning, this set"));
        List<List<Kerning.Pair>> found = new ArrayList<>(Collections.nCopies(rows.size(), List.of()));
        PairShaper shaper = new PairShaper(font.font().language(), font.font().bakedFeatures());
        font.forEach(rows.size(), "Finding kerning", job, face -> i -> {
            Map.Entry<Integer, BitSet> row = rows.get(i);
            found.set(i, shaper.pairs(face, row.getKey(), row.getValue()));
        });
        List<Kerning.Pair> pairs = new ArrayList<>(old.pairs.pairs());
        found.forEach(pairs::addAll);
        return new Known(characters, Kerning.of(pairs));
    }

    /** For each character, those that may kern on its right, leaving out pairs that are {@code done} on both sides. */
    private static SortedMap<Integer, BitSet> candidates(BitSet characters, BitSet done, FreeTypeScaledFont font) {
        Map<Integer, int[]> byGlyph = new HashMap<>();
        BitSet glyphs = new BitSet();
        BitSet alphabetic = new BitSet();
        characters.stream().forEach(codePoint -> {
            int glyph = font.font().glyphIndex(codePoint);
            byGlyph.merge(glyph, new int[] {codePoint}, FontKerning::joined);
            glyphs.set(glyph);
            if (codePoint < ALPHABETS_END) {
                alphabetic.set(glyph);
            }
        });
        SortedMap<Integer, BitSet> rows = new TreeMap<>();
        font.withFace(face -> GlyphPairs.find(face, glyphs, alphabetic))
                .seconds()
                .forEach((glyph, following) -> {
                    BitSet seconds = new BitSet();
                    following.stream().forEach(second -> {
                        for (int codePoint : byGlyph.getOrDefault(second, new int[0])) {
                            seconds.set(codePoint);
                        }
                    });
                    for (int first : byGlyph.getOrDefault(glyph, new int[0])) {
                        addInVisualOrder(first, seconds, rows);
                    }
                });
        rows.forEach((first, seconds) -> {
            if (done.get(first)) {
                seconds.andNot(done);
            }
        });
        return rows;
    }

    /** A font lists a right-to-left pair in reading order, and an atlas lists every pair from left to right. */
    private static void addInVisualOrder(int first, BitSet seconds, Map<Integer, BitSet> rows) {
        rows.computeIfAbsent(first, _ -> new BitSet()).or(seconds);
        boolean rightToLeft = PairShaper.isRightToLeft(first);
        seconds.stream()
                .filter(second -> rightToLeft || PairShaper.isRightToLeft(second))
                .forEach(second ->
                        rows.computeIfAbsent(second, _ -> new BitSet()).set(first));
    }

    private static int[] joined(int[] some, int[] one) {
        int[] all = Arrays.copyOf(some, some.length + 1);
        all[some.length] = one[0];
        return all;
    }
}
