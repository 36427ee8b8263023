package org.glyphscope.inspect.glyph;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.font.LineMetrics;

/** The numbers of a line, under our names and Win32's. */
@SuppressWarnings("ImmutableEnumChecker") // The getters hold nothing.
public enum LineField {
    HEIGHT("height", "height", "tmHeight", "Ascent plus descent. BMFont's lineHeight.", LineMetrics::height),
    ASCENT(
            "ascent",
            "ascent",
            "tmAscent",
            "From the line's top down to the baseline. BMFont's base.",
            LineMetrics::ascent),
    DESCENT("descent", "descent", "tmDescent", "From the baseline down to the line's bottom.", LineMetrics::descent),
    INTERNAL_LEADING(
            "internalLeading",
            "internal leading",
            "tmInternalLeading",
            "The height less the em.",
            LineMetrics::internalLeading),
    EXTERNAL_LEADING(
            "externalLeading",
            "external leading",
            "tmExternalLeading",
            "The gap that the designer asks for between lines.",
            LineMetrics::externalLeading),
    AVERAGE_WIDTH(
            "averageCharWidth",
            "average width",
            "tmAveCharWidth",
            "The average advance, as the font declares it.",
            LineMetrics::averageCharWidth),
    MAX_WIDTH(
            "maxCharWidth",
            "maximum width",
            "tmMaxCharWidth",
            "The width of the box around all the font's glyphs.",
            LineMetrics::maxCharWidth);

    private final MetricName name;
    private final ToIntFunction<LineMetrics> getter;

    LineField(String key, String title, String win32, String help, ToIntFunction<LineMetrics> getter) {
        this.name = new MetricName(key, title, win32, help);
        this.getter = getter;
    }

    public MetricName names() {
        return name;
    }

    static Map<LineField, Double> of(LineMetrics line) {
        Map<LineField, Double> numbers = new EnumMap<>(LineField.class);
        for (LineField field : values()) {
            numbers.put(field, (double) field.getter.applyAsInt(line));
        }
        return numbers;
    }

    /** A font's line after the user's corrections. */
    static Map<LineField, Double> corrected(Map<LineField, Double> line, Corrections corrections) {
        double own = line.getOrDefault(HEIGHT, 0.0);
        double height = corrections.lineHeight(own);
        double ascent = corrections.base(line.getOrDefault(ASCENT, 0.0));
        Map<LineField, Double> numbers = new EnumMap<>(line);
        numbers.putAll(Map.of(HEIGHT, height, ASCENT, ascent, DESCENT, height - ascent));
        numbers.merge(INTERNAL_LEADING, height - own, Double::sum);
        return numbers;
    }

    /** Only what a descriptor tells. */
    static Map<LineField, Double> of(Atlas atlas) {
        return new EnumMap<>(
                Map.of(HEIGHT, atlas.lineHeight(), ASCENT, atlas.base(), DESCENT, atlas.lineHeight() - atlas.base()));
    }
}
