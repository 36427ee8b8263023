package org.glyphscope.font;

/**
 * A line's metrics in pixels, as Win32's TEXTMETRIC has them.
 *
 * @param ascent tmAscent: from the line's top down to the baseline
 * @param descent tmDescent: from the baseline down to the line's bottom
 * @param internalLeading tmInternalLeading: the height less the em
 * @param externalLeading tmExternalLeading: the gap that the designer asks for between lines
 * @param averageCharWidth tmAveCharWidth
 * @param maxCharWidth tmMaxCharWidth
 */
public record LineMetrics(
        int ascent, int descent, int internalLeading, int externalLeading, int averageCharWidth, int maxCharWidth) {
    /** tmHeight. */
    public int height() {
        return ascent + descent;
    }
}
