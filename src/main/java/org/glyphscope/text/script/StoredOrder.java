package org.glyphscope.text.script;

import java.util.Arrays;
import org.glyphscope.text.script.Joining.Place;

/**
 * The signs of whether right-to-left text is stored in reading order, or was reversed for an engine with no bidi. Each
 * is a count of the signs for reversal less those against.
 *
 * @param sure from joined forms, and from Hebrew's final letters
 * @param likely from Hebrew words that end in a letter which has a final form, as only loanwords and acronyms do
 */
record StoredOrder(int sure, int likely) {
    private static final String HEBREW_FINALS = "ךםןףץ";
    private static final String HEBREW_NON_FINALS = "כמנ";

    static StoredOrder of(String text) {
        if (!Joining.matters(text)) {
            return new StoredOrder(0, 0);
        }
        int[] letters = withoutMarks(text);
        int sure = byArabicForms(letters);
        int likely = 0;
        for (int start = 0, end; start < letters.length; start = end + 1) {
            end = start;
            while (end < letters.length && letters[end] >= 'א' && letters[end] <= 'ת') {
                end++;
            }
            if (end - start > 1) {
                sure += among(HEBREW_FINALS, letters[start]) - among(HEBREW_FINALS, letters[end - 1]);
                likely += among(HEBREW_NON_FINALS, letters[end - 1]) - among(HEBREW_NON_FINALS, letters[start]);
            }
        }
        return new StoredOrder(sure, likely);
    }

    /** A joined group starts with an initial form, so in reversed text the first joined form is a final one. */
    private static int byArabicForms(int[] letters) {
        Place first = Place.ISOLATED;
        boolean anyInitial = false;
        int formsLessLetters = 0;
        boolean joinsReversed = false;
        for (int i = 0; i < letters.length; i++) {
            if (Joining.isPresentationForm(letters[i])) {
                Place place = Joining.placeOf(letters[i]);
                first = first == Place.ISOLATED ? place : first;
                anyInitial |= place == Place.INITIAL;
                formsLessLetters++;
            } else if (Joining.isRightToLeftLetter(letters[i])) {
                joinsReversed = joinsReversed || (i > 0 && Joining.joins(letters[i], letters[i - 1]));
                formsLessLetters--;
            }
        }
        // Some tools leave isolated letters as they are. Letters that would join were never shaped.
        if (first == Place.INITIAL || joinsReversed) {
            return -1;
        }
        return anyInitial || formsLessLetters > 0 ? 1 : 0;
    }

    private static int[] withoutMarks(String text) {
        int[] kept = new int[text.length()];
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            if (Character.getType(text.charAt(i)) != Character.NON_SPACING_MARK) {
                kept[count++] = text.charAt(i);
            }
        }
        return Arrays.copyOf(kept, count);
    }

    private static int among(String letters, int letter) {
        return letters.indexOf(letter) < 0 ? 0 : 1;
    }
}
