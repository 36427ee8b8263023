package org.glyphscope.font;

/**
 * A glyph's metrics in pixels, as Win32's GLYPHMETRICS has them.
 *
 * @param blackBoxX gmBlackBoxX; GDI reports 1 for a glyph with no ink
 * @param blackBoxY gmBlackBoxY; likewise
 * @param originX gmptGlyphOrigin.x: from the pen to the box's left edge
 * @param originY gmptGlyphOrigin.y: from the baseline up to the box's top edge
 * @param cellIncX gmCellIncX: from this pen to the next
 */
public record GlyphMetrics(int blackBoxX, int blackBoxY, int originX, int originY, int cellIncX) {
    /** From the line's top down to the box's top: the one conversion from y-up font space to a y-down picture. */
    public int topIn(LineMetrics line) {
        return line.ascent() - originY;
    }
}
