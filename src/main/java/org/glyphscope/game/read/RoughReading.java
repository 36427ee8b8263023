package org.glyphscope.game.read;

import java.util.List;
import java.util.stream.Collectors;
import org.glyphscope.atlas.Atlas;

/**
 * A line's inked glyphs, placed to about a pixel.
 *
 * @param rivals the glyphs that came nearest to being chosen, the chosen ones included; empty when the text was known
 * @param top of the line, in the screenshot's pixels
 * @param quality the share of the ink around the glyphs that they account for
 */
public record RoughReading(
        List<Sighting> glyphs,
        List<Sighting> rivals,
        double top,
        double scaleX,
        double scaleY,
        Alphabet alphabet,
        double quality) {
    /** Up to this many glyphs from its middle, with their rivals. */
    public RoughReading middle(int count) {
        int first = Math.max(0, (glyphs.size() - count) / 2);
        List<Sighting> kept = glyphs.subList(first, Math.min(glyphs.size(), first + count));
        List<Sighting> near = rivals.stream()
                .filter(rival -> rival.pen() > kept.getFirst().pen() - 2
                        && rival.pen() < kept.getLast().pen() + 2)
                .toList();
        return new RoughReading(kept, near, top, scaleX, scaleY, alphabet, quality);
    }

    /** With no spaces. */
    public String text(Atlas atlas) {
        return glyphs.stream()
                .map(glyph -> atlas.glyphs().get(glyph.glyph()).codePoint())
                .filter(Character::isValidCodePoint)
                .map(Character::toString)
                .collect(Collectors.joining());
    }
}
