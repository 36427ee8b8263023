package org.glyphscope.font;

/**
 * What is done to an outline before it is rasterized.
 *
 * @param bold synthetic bold
 * @param italic synthetic slant
 * @param edge how far a stroke reaches beyond the outline, in pixels; 0 for none
 */
public record Style(boolean bold, boolean italic, double edge) {
    public static final Style PLAIN = new Style(false, false, 0);
}
