package org.glyphscope.unicode;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The part of NFC that joins a letter and its marks, or Hangul's jamo, into one character. NFC also replaces some single
 * characters, such as the kanji of Japanese names at U+F900, and that would change what is drawn, so they are kept.
 */
public final class Composition {
    private static final char FIRST_MARK = 0x300;
    /** Unicode's stream-safe format allows 30 marks in a row. Sorting more takes time in the square of their number. */
    private static final int MOST_PARTS = 32;
    /** Even if a text of this length is all marks, it is quick to test as a whole. */
    private static final int SHORT = 1024;

    /** The UTF-16 units from {@code start} until {@code end}, and the fewer characters that spell the same. */
    public record Change(int start, int end, String composed) {}

    private Composition() {}

    public static String of(String text) {
        List<Change> changes = changes(text);
        if (changes.isEmpty()) {
            return text;
        }
        StringBuilder composed = new StringBuilder(text.length());
        int done = 0;
        for (Change change : changes) {
            composed.append(text, done, change.start).append(change.composed);
            done = change.end;
        }
        return composed.append(text, done, text.length()).toString();
    }

    /** In the text's order. */
    public static List<Change> changes(String text) {
        if (!hasFollowers(text) || (text.length() <= SHORT && Normalizer.isNormalized(text, Normalizer.Form.NFC))) {
            return List.of();
        }
        List<Change> changes = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            int count = 0;
            end = start;
            do {
                end += Character.charCount(text.codePointAt(end));
                count++;
            } while (end < text.length() && follows(text.codePointAt(end)));
            if (count > 1 && count <= MOST_PARTS) {
                String composed = Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFC);
                if (composed.codePointCount(0, composed.length()) < count) {
                    changes.add(new Change(start, end, composed));
                }
            }
        }
        return changes;
    }

    /** The characters that these texts use only as parts of others, and so no longer once they are composed. */
    public static BitSet absorbed(Iterable<String> texts) {
        BitSet parts = new BitSet();
        for (String text : texts) {
            changes(text)
                    .forEach(change -> text.substring(change.start, change.end)
                            .codePoints()
                            .forEach(parts::set));
        }
        if (!parts.isEmpty()) {
            texts.forEach(text -> of(text).codePoints().forEach(parts::clear));
        }
        return parts;
    }

    /** A vowel or a final consonant of the jamo that spell a Hangul syllable part by part. */
    public static boolean isFollowingJamo(int codePoint) {
        return (codePoint >= 0x1160 && codePoint <= 0x11FF) || (codePoint >= 0xD7B0 && codePoint <= 0xD7FF);
    }

    private static boolean hasFollowers(String text) {
        for (int i = 1; i < text.length(); i++) {
            if (follows(text.codePointAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a character is a mark or a jamo that belongs with the one before it. */
    public static boolean follows(int codePoint) {
        if (codePoint < FIRST_MARK) {
            return false;
        }
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || isFollowingJamo(codePoint);
    }
}
