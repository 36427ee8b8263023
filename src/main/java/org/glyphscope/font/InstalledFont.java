package org.glyphscope.font;

import java.util.Comparator;
import java.util.List;

/**
 * One style of an installed family: a file, a member of a collection or a variable font's named instance.
 *
 * @param aliases its PostScript name and its full name in other languages
 * @param weight as in CSS: 400 is regular and 700 is bold
 * @param width in percent of the normal width
 */
public record InstalledFont(
        String family, String style, FontKey key, List<String> aliases, int weight, int width, boolean italic) {
    public static final int NORMAL_WIDTH = 100;
    public static final int REGULAR_WEIGHT = 400;

    /** By how far a style is from the upright one of normal width and weight. */
    public static final Comparator<InstalledFont> PLAINEST_FIRST = Comparator.comparingInt(
                    (InstalledFont font) -> Math.abs(font.width - NORMAL_WIDTH))
            .thenComparing(InstalledFont::italic)
            .thenComparingInt(font -> Math.abs(font.weight - REGULAR_WEIGHT));

    public String name() {
        return FontInfo.name(family, style);
    }
}
