package org.glyphscope.game.read;

/**
 * A glyph that may stand at one place in a line.
 *
 * @param glyph its number in the atlas
 * @param pen in the screenshot's pixels
 * @param gain how much less the squared error is with the glyph there than without it
 */
public record Sighting(int glyph, double pen, double gain) {
    public Sighting at(double other) {
        return new Sighting(glyph, other, gain);
    }
}
