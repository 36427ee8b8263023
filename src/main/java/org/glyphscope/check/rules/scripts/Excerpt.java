package org.glyphscope.check.rules.scripts;

import org.glyphscope.unicode.Characters;
import org.glyphscope.unicode.Composition;

/** The few words of a text that show a symptom. */
final class Excerpt {
    /** In UTF-16 units. This many fit a finding's card. */
    private static final int REACH = 12;

    private Excerpt() {}

    /** It is cut at spaces if there are any near {@code index}, and never before a mark. */
    static String around(String text, int index) {
        int start = index;
        while (start > 0 && index - start < REACH / 2 && !isGap(text.charAt(start - 1))) {
            start--;
        }
        while (start < index && continues(text, start)) {
            start++;
        }
        int end = index + 1;
        while (end < text.length() && !Characters.isNewline(text.charAt(end)) && end - index < 2 * REACH) {
            boolean mayEnd = text.charAt(end) == ' ' || (end - index > REACH && !continues(text, end));
            if (mayEnd && end - start >= REACH) {
                break;
            }
            end++;
        }
        return text.substring(start, end);
    }

    private static boolean isGap(char unit) {
        return Characters.isSpace(unit) || Characters.isNewline(unit);
    }

    private static boolean continues(String text, int index) {
        return Character.isLowSurrogate(text.charAt(index)) || Composition.follows(text.codePointAt(index));
    }
}
