package org.glyphscope.text;

/** Where a line that is too long for the box may break. */
public enum Wrap {
    /** At Unicode's line-break opportunities, or by character in a word that fits no line. Trailing spaces hang. */
    WORD,
    /** Before the first character that would cross the box's edge. A combining sequence is one character. */
    CHARACTER,
    /** Only at newlines. */
    NONE
}
