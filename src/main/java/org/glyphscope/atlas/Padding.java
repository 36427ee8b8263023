package org.glyphscope.atlas;

/** Blank texels inside each glyph's rectangle, around its ink. */
public record Padding(int up, int right, int down, int left) {
    public static Padding of(int all) {
        return new Padding(all, all, all, all);
    }
}
