package org.glyphscope.check.measure;

/** In pixels, from where the glyph with this number belongs to where it is. */
public record GlyphMove(int number, double right, double down) {
    public double length() {
        return Math.hypot(right, down);
    }
}
