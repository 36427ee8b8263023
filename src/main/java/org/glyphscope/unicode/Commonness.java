package org.glyphscope.unicode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Orders characters by how often text uses them, so that an atlas of several pages can keep the commonest together. */
public final class Commonness {
    /** Dashes, quotation marks and the ellipsis. */
    private static final String PUNCTUATION = "–—‘’“”…";

    private static final char FIRST_EAST_ASIAN = 0x3000;

    /** A set is taken to be for each language of whose list it has nearly as large a share as of any other's. */
    private static final double NEARLY = 0.97;

    /**
     * @param ranked its commonest characters, in order
     * @param everyday the wider set that the rest of its everyday text comes from
     */
    private record Language(String ranked, Supplier<BitSet> everyday) {
        double shareIn(BitSet set) {
            return (double) ranked.chars().filter(set::get).count() / ranked.length();
        }
    }

    private Commonness() {}

    /**
     * The numbers of some characters' images, commonest first: ASCII, punctuation and Latin letters; then Japanese,
     * Chinese or Korean by frequency, whichever the set is for; then the rest as they are given.
     *
     * @param codePoints negative for a glyph that has no character
     * @param imageOf from an index of {@code codePoints} to an image's number, which several may share; negative for none
     */
    public static int[] order(int[] codePoints, IntUnaryOperator imageOf) {
        BitSet set = new BitSet();
        Arrays.stream(codePoints).filter(each -> each >= 0).forEach(set::set);
        int[] latin = IntStream.concat(
                        IntStream.rangeClosed(' ', '~'),
                        IntStream.concat(
                                PUNCTUATION.chars(),
                                IntStream.rangeClosed('À', 'ÿ').filter(Character::isLetter)))
                .toArray();
        int[] ranked = set.length() > FIRST_EAST_ASIAN ? CharacterSet.union(latin, eastAsian(set)) : latin;
        // By code point: its place among the ranked, from 1. All of those are in the Basic Multilingual Plane.
        int[] places = new int[Character.MAX_VALUE + 1];
        for (int i = 0; i < ranked.length; i++) {
            if (Character.isBmpCodePoint(ranked[i])) {
                places[ranked[i]] = i + 1;
            }
        }
        long[] keys = new long[codePoints.length];
        for (int i = 0; i < keys.length; i++) {
            int place = Character.isBmpCodePoint(codePoints[i]) ? places[codePoints[i]] : 0;
            keys[i] = ((long) (place == 0 ? Integer.MAX_VALUE : place) << Integer.SIZE) | i;
        }
        Arrays.sort(keys);
        BitSet seen = new BitSet();
        IntStream.Builder images = IntStream.builder();
        for (long key : keys) {
            int image = imageOf.applyAsInt((int) key);
            if (image >= 0 && !seen.get(image)) {
                seen.set(image);
                images.add(image);
            }
        }
        return images.build().toArray();
    }

    /** The lists of the set's own languages in turns, then those languages' everyday sets, then the other lists. */
    private static int[] eastAsian(BitSet set) {
        List<Language> all = languages();
        double best = all.stream().mapToDouble(each -> each.shareIn(set)).max().orElseThrow();
        if (best == 0) {
            return new int[0];
        }
        List<Language> own =
                all.stream().filter(each -> each.shareIn(set) >= NEARLY * best).toList();
        IntStream everyday = own.stream()
                .flatMapToInt(each -> each.everyday.get().stream())
                .filter(each -> each >= FIRST_EAST_ASIAN);
        return IntStream.concat(inTurns(own), IntStream.concat(everyday, inTurns(all)))
                .toArray();
    }

    private static IntStream inTurns(List<Language> languages) {
        int longest =
                languages.stream().mapToInt(each -> each.ranked.length()).max().orElse(0);
        return IntStream.range(0, longest)
                .flatMap(place -> languages.stream()
                        .filter(each -> place < each.ranked.length())
                        .mapToInt(each -> each.ranked.charAt(place)));
    }

    private static List<Language> languages() {
        Map<String, String> lists;
        try (InputStream in = Objects.requireNonNull(Commonness.class.getResourceAsStream("/common-characters.txt"))) {
            lists = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" ", 2))
                    .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1], String::concat));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of(
                new Language(Objects.requireNonNull(lists.get("ja")), Repertoire::everydayJapanese),
                new Language(Objects.requireNonNull(lists.get("zh-Hans")), Repertoire::everydaySimplifiedChinese),
                new Language(Objects.requireNonNull(lists.get("zh-Hant")), Repertoire::everydayTraditionalChinese),
                new Language(Objects.requireNonNull(lists.get("ko")), Repertoire::everydayKorean));
    }
}
