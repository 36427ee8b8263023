package org.glyphscope.diff;

/** What a game places a line of text by. It decides whether a different {@code base} moves any pixel. */
public enum LineAnchor {
    /** The engine is not known, so text must stay put against both the line's top and the baseline. */
    EITHER,
    TOP,
    BASELINE
}
