package org.glyphscope.font;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.glyphscope.error.BadInputException;

/**
 * What a face says of itself, whatever the size.
 *
 * @param format such as "TrueType", "CFF" or "PCF"
 * @param unitsPerEm 0 for a bitmap font
 * @param faces the names of every face in the file, by face index
 * @param strikes the em sizes in pixels at which the font has ready-made bitmaps
 * @param kerningTables those of "GPOS", "kern" and "kerx" that hold kerning
 * @param verticals the ascent, descent and line gap of each table that has them
 * @param xHeight in font units; 0 when unknown
 * @param capHeight in font units; 0 when unknown
 * @param digitAdvances those of 0 to 9 in font units; none unless the font has outlines for all ten
 * @param pixelGrid for outlines that are made of squares, the em in pixels at which each is one pixel; otherwise 0
 */
public record FontInfo(
        String family,
        String style,
        String format,
        int unitsPerEm,
        int glyphCount,
        boolean scalable,
        boolean hasColor,
        List<String> faces,
        List<Axis> axes,
        List<Instance> instances,
        List<Integer> strikes,
        List<String> kerningTables,
        List<Verticals> verticals,
        int xHeight,
        int capHeight,
        List<Integer> digitAdvances,
        double pixelGrid) {

    /** A variation axis, in design coordinates. */
    public record Axis(String tag, String name, double minimum, double defaultValue, double maximum) {}

    /** A named place in the design space. */
    public record Instance(String name, Map<String, Double> axes) {
        /** Whether it lies at these coordinates, as nearly as a font or a setting can spell them. */
        public boolean isAt(Map<String, Double> place) {
            return axes.entrySet().stream()
                    .allMatch(
                            axis -> Math.abs(axis.getValue() - place.getOrDefault(axis.getKey(), Double.NaN)) < 0.001);
        }
    }

    /** One table's line metrics in font units. {@code table} is "hhea", "typo" or "win"; descent is positive. */
    public record Verticals(String table, int ascent, int descent, int lineGap) {

        public int height() {
            return ascent + descent;
        }

        /** From one baseline to the next. */
        public int pitch() {
            return height() + Math.max(0, lineGap);
        }
    }

    /** The line metrics of "hhea", "typo" or "win". */
    public Optional<Verticals> vertical(String table) {
        return verticals.stream().filter(each -> each.table.equals(table)).findFirst();
    }

    public boolean hasProportionalDigits() {
        return digitAdvances.stream().distinct().count() > 1;
    }

    /** Refuses an index that the user gave and that is past the font's last glyph. */
    public int checkGlyphIndex(int glyphIndex) {
        if (glyphIndex >= glyphCount) {
            throw new BadInputException(
                    "The font has no glyph " + glyphIndex + ": its last is " + (glyphCount - 1) + ".");
        }
        return glyphIndex;
    }

    public boolean isBold() {
        return style.toLowerCase(Locale.ROOT).contains("bold");
    }

    public boolean isItalic() {
        return style.toLowerCase(Locale.ROOT).matches(".*(italic|oblique).*");
    }

    public String name() {
        return name(family, style);
    }

    /** "DejaVu Sans Book", or the family alone for a style that has no name. */
    public static String name(String family, String style) {
        return (family + " " + style).strip();
    }
}
