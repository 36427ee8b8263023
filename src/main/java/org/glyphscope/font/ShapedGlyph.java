package org.glyphscope.font;

/**
 * One glyph from shaping. Lengths are unhinted pixels, y-up.
 *
 * @param glyphIndex 0 where the font lacks the character
 * @param cluster the UTF-16 index at which the text of the glyph's cluster starts
 * @param xOffset from the pen to where the glyph is drawn; the pen does not move by it
 */
public record ShapedGlyph(int glyphIndex, int cluster, double advance, double xOffset, double yOffset) {}
