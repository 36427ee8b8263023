package org.glyphscope.text.script;

import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.BOTTOM;
import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.BOTTOM_AND_LEFT;
import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.LEFT;
import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.LEFT_AND_RIGHT;
import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.TOP;
import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.TOP_AND_BOTTOM_AND_LEFT;
import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.TOP_AND_LEFT;
import static com.ibm.icu.lang.UCharacter.IndicPositionalCategory.TOP_AND_LEFT_AND_RIGHT;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.IndicSyllabicCategory;
import com.ibm.icu.lang.UProperty;
import java.lang.Character.UnicodeScript;
import java.util.EnumMap;
import java.util.Map;
import org.glyphscope.text.script.Joining.Place;
import org.glyphscope.unicode.Characters;
import org.glyphscope.unicode.Composition;

/** One pass over a composed text, which counts what needs shaping. It loads ICU only for marks and cursive letters. */
final class ScriptScan {
    private static final int NONE = -1;
    private static final int CLASS_BELOW = 220;
    private static final int CLASS_ABOVE = 230;

    /** The Thai and Lao consonants whose stem rises to where the marks sit, and those whose tail drops there. */
    private static final String TALL = "ปฝฟฬປຝຟ";

    private static final String DEEP = "ฎฏญฐ";
    /** Thai's and Lao's vowel am is a letter, whose ring sits over the consonant before it. */
    private static final String AM = "ำຳ";
    /** Tamil's u and uu merge with their consonant. */
    private static final String TAMIL_MERGING = "\u0BC1\u0BC2";
    /** In Telugu and Kannada every vowel sign does. */
    private static final int FIRST_TELUGU = 0x0C00;

    private static final int LAST_KANNADA = 0x0CFF;
    /** Tamil's and Sinhala's virama stays a visible sign, unless a joiner follows. */
    private static final String PLAIN_VIRAMAS = "\u0BCD\u0DCA";

    private final String text;
    private final Typesetter typesetter;
    private final Map<ShapingNeed, Integer> counts = new EnumMap<>(ShapingNeed.class);
    private int first = NONE;

    // The letter that marks attach to, and the last mark on each side of it.
    private int base = NONE;
    private int above = NONE;
    private int below = NONE;

    /** @param reversed whether its right-to-left letters are already joined and in visual order */
    ScriptScan(String text, boolean reversed, Typesetter typesetter) {
        this.text = text;
        this.typesetter = typesetter;
        if (!reversed && Joining.matters(text)) {
            scanLetters();
        }
        scanMarks();
    }

    Map<ShapingNeed, Integer> counts() {
        return counts;
    }

    /** Where the first trouble is. */
    int first() {
        return first;
    }

    private void scanLetters() {
        int rightToLeft = 0;
        int firstRightToLeft = NONE;
        int unjoined = 0;
        int firstUnjoined = NONE;
        int previous = NONE;
        boolean joinedBefore = false;
        for (int i = 0; i <= text.length(); ) {
            int codePoint = i < text.length() ? text.codePointAt(i) : ' ';
            if (Character.getType(codePoint) != Character.NON_SPACING_MARK) {
                if (Joining.isRightToLeftLetter(codePoint) && rightToLeft++ == 0) {
                    firstRightToLeft = i;
                }
                boolean joinedAfter = previous != NONE && Joining.joins(previous, codePoint);
                if (lacksForm(previous, joinedBefore, joinedAfter) && unjoined++ == 0) {
                    firstUnjoined = i - 1;
                }
                joinedBefore = joinedAfter;
                previous = codePoint;
            }
            i += Character.charCount(codePoint);
        }
        if (rightToLeft > 1 && !typesetter.reorders()) {
            add(unjoined > 0 ? ShapingNeed.ORDER_AND_JOINING : ShapingNeed.ORDER, rightToLeft, firstRightToLeft);
        } else if (unjoined > 0) {
            add(ShapingNeed.JOINING, unjoined, firstUnjoined);
        }
    }

    private boolean lacksForm(int letter, boolean joinedBefore, boolean joinedAfter) {
        // The tatweel is a modifier letter, and the same bar in any place.
        if (!(joinedBefore || joinedAfter) || Character.getType(letter) != Character.OTHER_LETTER) {
            return false;
        }
        if (!typesetter.reorders()) {
            return true;
        }
        Place place = !joinedBefore ? Place.INITIAL : joinedAfter ? Place.MEDIAL : Place.FINAL;
        int form = Joining.presentationForm(letter, place);
        return form == letter || !typesetter.substitutes(form);
    }

    private void scanMarks() {
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            int next = i + Character.charCount(codePoint);
            int type = Character.getType(codePoint);
            if (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK) {
                if (base != NONE && !Characters.isInvisible(codePoint) && !Joining.isRightToLeftLetter(base)) {
                    scanMark(codePoint, i, next);
                }
            } else if (type != Character.FORMAT) {
                if (base != NONE && AM.indexOf(codePoint) >= 0) {
                    scanAm(codePoint, i);
                } else if (base != NONE
                        && Composition.isFollowingJamo(codePoint)
                        && UnicodeScript.of(base) == UnicodeScript.HANGUL) {
                    add(ShapingNeed.CONJUNCTS, 1, i);
                }
                base = Character.isLetter(codePoint) ? codePoint : NONE;
                above = NONE;
                below = NONE;
            }
            i = next;
        }
    }

    private void scanMark(int mark, int index, int next) {
        int position = UCharacter.getIntPropertyValue(mark, UProperty.INDIC_POSITIONAL_CATEGORY);
        int accent = typesetter.reorders() ? 0 : UCharacter.getCombiningClass(mark);
        if (formsConjunct(mark, next)) {
            add(ShapingNeed.CONJUNCTS, 1, index);
        } else if (reachesLeft(position) && !typesetter.reorders()) {
            add(ShapingNeed.VOWELS, 1, index);
        } else if (!typesetter.toleratesLoneMarks()) {
            add(ShapingNeed.MARKS, 1, index);
        } else if (position == TOP || accent == CLASS_ABOVE) {
            stackAbove(mark, index);
        } else if (position == BOTTOM || accent == CLASS_BELOW) {
            collide(below != NONE ? below : DEEP.indexOf(base) >= 0 ? base : NONE, mark, index);
            below = mark;
        }
    }

    private void scanAm(int am, int index) {
        if (typesetter.toleratesLoneMarks()) {
            stackAbove(am, index);
        } else {
            add(ShapingNeed.MARKS, 1, index);
        }
    }

    private void stackAbove(int mark, int index) {
        boolean tall = TALL.indexOf(base) >= 0 || Character.isUpperCase(base);
        collide(above != NONE ? above : tall ? base : NONE, mark, index);
        above = mark;
    }

    private void collide(int before, int mark, int index) {
        if (before != NONE && !typesetter.keepsApart(before, mark)) {
            add(ShapingNeed.MARKS, 1, index);
        }
    }

    private boolean formsConjunct(int mark, int next) {
        return switch (UCharacter.getIntPropertyValue(mark, UProperty.INDIC_SYLLABIC_CATEGORY)) {
            case IndicSyllabicCategory.INVISIBLE_STACKER, IndicSyllabicCategory.CONSONANT_SUBJOINED -> true;
            case IndicSyllabicCategory.VIRAMA -> {
                int following = next < text.length() ? text.codePointAt(next) : ' ';
                boolean staysVisible = PLAIN_VIRAMAS.indexOf(mark) >= 0;
                yield following == Joining.ZERO_WIDTH_JOINER || (Character.isLetter(following) && !staysVisible);
            }
            case IndicSyllabicCategory.VOWEL_DEPENDENT ->
                TAMIL_MERGING.indexOf(mark) >= 0 || (mark >= FIRST_TELUGU && mark <= LAST_KANNADA);
            default -> false;
        };
    }

    private static boolean reachesLeft(int position) {
        return switch (position) {
            case LEFT, LEFT_AND_RIGHT, TOP_AND_LEFT, TOP_AND_LEFT_AND_RIGHT, BOTTOM_AND_LEFT, TOP_AND_BOTTOM_AND_LEFT ->
                true;
            default -> false;
        };
    }

    private void add(ShapingNeed need, int count, int index) {
        counts.merge(need, count, Integer::sum);
        first = first == NONE ? index : Math.min(first, index);
    }
}
