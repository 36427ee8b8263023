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
    static final int ZERO_WIDTH_JOINER = 0x200D;

    private static final int FIRST_FORM = 0xFB50;
    private static final int LAST_FORM = 0xFEFC;

    private static final int KNOWN = 1;
    private static final int RIGHT_TO_LEFT = 2;
    private static final int JOINS_NEXT = 4;
    private static final int JOINS_PREVIOUS = 8;
    /** Those bits by character, filled in as they are asked for. Threads that race store the same value. */
    private static final byte[] TRAITS = new byte[Character.MAX_VALUE + 1];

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
        return (traitsOf(codePoint) & RIGHT_TO_LEFT) != 0;
    }

    /** Whether any letter of a text runs from right to left, or joins. */
    static boolean matters(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (traitsOf(text.codePointAt(i)) != KNOWN) {
                return true;
            }
        }
        return false;
    }

    /** Whether two characters that follow each other in reading order are joined. */
    static boolean joins(int first, int second) {
        return (traitsOf(first) & JOINS_NEXT) != 0 && (traitsOf(second) & JOINS_PREVIOUS) != 0;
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

    private static int traitsOf(int codePoint) {
        if (codePoint >= TRAITS.length) {
            return lookUp(codePoint);
        }
        if (TRAITS[codePoint] == 0) {
            TRAITS[codePoint] = (byte) lookUp(codePoint);
        }
        return TRAITS[codePoint];
    }

    private static int lookUp(int codePoint) {
        int direction = Character.getDirectionality(codePoint);
        boolean rightToLeft = Character.isLetter(codePoint)
                && (direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC);
        boolean mongolian = codePoint >= 0x1800 && codePoint <= 0x18AF;
        boolean phagsPa = codePoint >= 0xA840 && codePoint <= 0xA87F;
        if (!(rightToLeft || mongolian || phagsPa || codePoint == ZERO_WIDTH_JOINER)) {
            return KNOWN;
        }
        int joins =
                switch (UCharacter.getIntPropertyValue(codePoint, UProperty.JOINING_TYPE)) {
                    case JoiningType.DUAL_JOINING, JoiningType.JOIN_CAUSING -> JOINS_NEXT | JOINS_PREVIOUS;
                    case JoiningType.LEFT_JOINING -> JOINS_NEXT;
                    case JoiningType.RIGHT_JOINING -> JOINS_PREVIOUS;
                    default -> 0;
                };
        return KNOWN | joins | (rightToLeft ? RIGHT_TO_LEFT : 0);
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
