package org.glyphscope.game.read;

import java.util.List;

/**
 * A line's inked glyphs, placed to about a pixel.
 *
 * @param rivals the glyphs that came nearest to being chosen, the chosen ones included; empty when the text was known
 * @param top of the line, in the screenshot's pixels
 * @param quality the share of the ink around the glyphs that they account for
 */
public record RoughReading(
        List<Sighting> glyphs, List<Sighting> rivals, double top, double scaleX, double scaleY, double quality) {}
