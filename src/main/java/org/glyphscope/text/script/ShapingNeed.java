package org.glyphscope.text.script;

import org.glyphscope.words.Words;

/** What goes wrong when text is drawn one character at a time from left to right. The gravest comes first. */
public enum ShapingNeed {
    ORDER_AND_JOINING("letter", "be backwards and unjoined", "would be backwards and unjoined"),
    ORDER("letter", "be backwards", "would be backwards"),
    JOINING("letter", "be unjoined", "would be unjoined"),
    VOWELS("vowel sign", "be on the wrong side of the consonant", "has vowel signs to move"),
    CONJUNCTS("conjunct", "fall apart", "has conjuncts to form"),
    MARKS("mark", "collide", "has marks that would collide");

    private final String noun;
    private final String fate;
    private final String predicate;

    ShapingNeed(String noun, String fate, String predicate) {
        this.noun = noun;
        this.fate = fate;
        this.predicate = predicate;
    }

    /** What follows the name of a string that has this need. */
    public String predicate() {
        return predicate;
    }

    /** Such as "9 letters would be backwards". */
    public String phrase(long count) {
        return Words.count(count, noun) + " would " + fate;
    }
}
