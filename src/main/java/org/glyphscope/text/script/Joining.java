package org.glyphscope.text.script;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.DecompositionType;
import com.ibm.icu.lang.UCharacter.JoiningType;
import com.ibm.icu.lang.UProperty;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;

/** How the letters of Arabic and other cursive scripts join. It loads ICU only for a character of such a script. */
final class Joining {
    private static final int ZERO_WIDTH_JOINER = 0x200D;
    private static final int FIRST_FORM = 0xFB50;
    private static final int LAST_FORM = 0xFEFC;

    /** A letter's place in a joined group. */
    enum Place {
        ISOLATED,
        INITIAL,
        MEDIAL,
        FINAL
    }

    private record Form(int letter, Place place) {}

    private Joining() {}

    static boolean isRightToLeftLetter(int codePoint) {
        int direction = Character.getDirectionality(codePoint);
        return (direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC)
                && Character.isLetter(codePoint);
    }

    /** Whether two characters that follow each other in reading order are joined. */
    static boolean joins(int first, int second) {
        if (!mayJoin(first) || !mayJoin(second) || first == ZERO_WIDTH_JOINER && second == ZERO_WIDTH_JOINER) {
            return false;
        }
        int before = UCharacter.getIntPropertyValue(first, UProperty.JOINING_TYPE);
        int after = UCharacter.getIntPropertyValue(second, UProperty.JOINING_TYPE);
        return (joinsBothWays(before) || before == JoiningType.LEFT_JOINING)
                && (joinsBothWays(after) || after == JoiningType.RIGHT_JOINING);
    }

    static boolean isPresentationForm(int codePoint) {
        return codePoint >= FIRST_FORM && codePoint <= LAST_FORM && Character.isLetter(codePoint);
    }

    static Place placeOf(int presentationForm) {
        return switch (UCharacter.getIntPropertyValue(presentationForm, UProperty.DECOMPOSITION_TYPE)) {
            case DecompositionType.INITIAL -> Place.INITIAL;
            case DecompositionType.MEDIAL -> Place.MEDIAL;
            case DecompositionType.FINAL -> Place.FINAL;
            default -> Place.ISOLATED;
        };
    }

    /** The presentation form of a letter, or the letter itself where Unicode has none. */
    static int presentationForm(int letter, Place place) {
        return Forms.ALL.getOrDefault(new Form(letter, place), letter);
    }

    private static boolean joinsBothWays(int type) {
        return type == JoiningType.DUAL_JOINING || type == JoiningType.JOIN_CAUSING;
    }

    private static boolean mayJoin(int codePoint) {
        boolean mongolian = codePoint >= 0x1800 && codePoint <= 0x18AF;
        boolean phagsPa = codePoint >= 0xA840 && codePoint <= 0xA87F;
        return codePoint == ZERO_WIDTH_JOINER || mongolian || phagsPa || isRightToLeftLetter(codePoint);
    }

    /** A class of its own, because few checks need the table. */
    private static final class Forms {
        static final Map<Form, Integer> ALL = new HashMap<>();

        static {
            for (int form = FIRST_FORM; form <= LAST_FORM; form++) {
                String letter = Normalizer.normalize(Character.toString(form), Normalizer.Form.NFKC);
                if (isPresentationForm(form) && letter.length() == 1) {
                    ALL.put(new Form(letter.charAt(0), placeOf(form)), form);
                }
            }
        }
    }
}
