package org.glyphscope.diff;

/** What became of a glyph between the old atlas and the new. */
public enum GlyphStatus {
    SAME,
    CHANGED,
    ADDED,
    REMOVED,
    /** It is in neither atlas, as when a font has it outside the chosen set. */
    NOT_COMPARED;

    public boolean differs() {
        return this == CHANGED || this == ADDED || this == REMOVED;
    }
}
