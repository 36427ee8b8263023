package org.glyphscope.inspect.glyph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.format.descriptor.MsdfHeader;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.words.Words;

/**
 * How the metrics of a glyph and of its line are named and measured: as Win32 does it for a font, and as its own file
 * does it for an opened atlas.
 *
 * @param unit "px", or msdf-atlas-gen's "em" or "units"
 */
public record Notation(Style style, String unit, List<Metric<MeasuredGlyph>> glyph, List<Metric<Measured>> line) {
    public enum Style {
        WIN32("Win32"),
        BMFONT("BMFont"),
        MSDF("JSON");

        private final String title;

        Style(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** The two edges of a glyph or of its line that a metric lies between. */
    public enum Span {
        WIDTH,
        HEIGHT,
        PEN_TO_LEFT,
        PEN_TO_RIGHT,
        BASELINE_TO_TOP,
        BASELINE_TO_BOTTOM,
        LINE_TOP_TO_TOP,
        ADVANCE,
        LINE_HEIGHT,
        ASCENT,
        DESCENT,
        /** For a metric that has no place in a picture of one glyph. */
        NONE
    }

    /** @param value in the notation's unit; empty where the source has none */
    public record Metric<T>(MetricName names, Span span, Function<T, Optional<Double>> value) {}

    public static final Notation WIN32 = new Notation(
            Style.WIN32,
            "px",
            Stream.of(GlyphField.values())
                    .map(field -> new Metric<MeasuredGlyph>(
                            field.names(), spanOf(field), glyph -> Optional.of(field.of(glyph))))
                    .toList(),
            Stream.of(LineField.values())
                    .map(field -> new Metric<Measured>(
                            field.names(),
                            spanOf(field),
                            line -> Optional.ofNullable(line.line().get(field))))
                    .toList());

    /** The notation that the settings ask for. */
    public static Notation of(Inspection inspection) {
        Notation own = ofSource(inspection);
        return own.style == Style.WIN32 || inspection.settings().get(FontSettings.WIN32_NAMES) ? WIN32 : own;
    }

    /** The source's own notation, whatever the settings ask for. */
    static Notation ofSource(Inspection inspection) {
        return inspection
                .get(SourceStages.SUBJECT)
                .descriptor()
                .map(file -> of(
                        file.descriptor(), inspection.get(AtlasStages.COMPLETE).atlas()))
                .orElse(WIN32);
    }

    /** What a BMFont file of this atlas says of a glyph and of the line, in order. A glyph that it lacks has dashes. */
    public static Map<MetricName, String> inBmFont(Atlas atlas, GlyphId id) {
        Notation notation = bmFont(atlas.base());
        Measured measured =
                Measured.of(atlas, IntStream.of(id.numberIn(atlas)).filter(number -> number != Atlas.ABSENT));
        Map<MetricName, String> numbers = new LinkedHashMap<>();
        notation.glyph.forEach(metric -> numbers.put(
                metric.names,
                measured.glyphs().stream()
                        .findFirst()
                        .flatMap(metric.value)
                        .map(notation::spelled)
                        .orElse("–")));
        notation.line.forEach(metric -> numbers.put(
                metric.names,
                metric.value.apply(measured).map(notation::spelled).orElse("–")));
        return numbers;
    }

    /** A number in this notation's unit. An em needs more decimals than a pixel does. */
    public String spelled(double value) {
        return Words.number(value + 0.0, unit.equals("em") ? 4 : 2);
    }

    /** The unit as a heading or a sentence has it. */
    public String unitName() {
        return switch (unit) {
            case "px" -> "pixels";
            case "em" -> "ems";
            default -> "font units";
        };
    }

    private static Notation of(Descriptor descriptor, Atlas atlas) {
        MsdfHeader header = descriptor.msdf();
        return header == null ? bmFont(atlas.base()) : msdf(header, atlas.info().size());
    }

    /** A font that is compared with the atlas is measured from the top of the atlas's line too. */
    private static Notation bmFont(double base) {
        return new Notation(
                Style.BMFONT,
                "px",
                List.of(
                        metric(
                                "width",
                                Span.WIDTH,
                                "The rectangle's width, padding included.",
                                MeasuredGlyph::blackBoxX),
                        metric(
                                "height",
                                Span.HEIGHT,
                                "The rectangle's height, padding included.",
                                MeasuredGlyph::blackBoxY),
                        metric(
                                "xoffset",
                                Span.PEN_TO_LEFT,
                                "From the pen to the rectangle's left edge.",
                                MeasuredGlyph::originX),
                        metric(
                                "yoffset",
                                Span.LINE_TOP_TO_TOP,
                                "From the line's top down to the rectangle's top.",
                                glyph -> base - glyph.originY()),
                        metric(
                                "xadvance",
                                Span.ADVANCE,
                                "From this pen to the next, before kerning.",
                                MeasuredGlyph::cellIncX)),
                List.of(
                        metric(
                                "lineHeight",
                                Span.LINE_HEIGHT,
                                "From one line's top to the next line's.",
                                line -> line.of(LineField.HEIGHT)),
                        metric(
                                "base",
                                Span.ASCENT,
                                "From the line's top down to the baseline.",
                                line -> line.of(LineField.ASCENT))));
    }

    /** msdf-atlas-gen measures from the pen on the baseline, and its y runs the way that the file's yOrigin says. */
    private static Notation msdf(MsdfHeader header, double size) {
        double right = header.emSize() / size;
        double up = header.bottomUp() ? right : -right;
        return new Notation(
                Style.MSDF,
                header.emSize() == 1 ? "em" : "units",
                List.of(
                        bound("left", Span.PEN_TO_LEFT, glyph -> right * glyph.originX()),
                        bound("bottom", Span.BASELINE_TO_BOTTOM, glyph -> up * (glyph.originY() - glyph.blackBoxY())),
                        bound("right", Span.PEN_TO_RIGHT, glyph -> right * (glyph.originX() + glyph.blackBoxX())),
                        bound("top", Span.BASELINE_TO_TOP, glyph -> up * glyph.originY()),
                        metric(
                                "advance",
                                Span.ADVANCE,
                                "From this pen to the next, before kerning.",
                                glyph -> right * glyph.cellIncX())),
                List.of(
                        metric(
                                "lineHeight",
                                Span.LINE_HEIGHT,
                                "From one baseline to the next.",
                                line -> right * line.of(LineField.HEIGHT)),
                        metric(
                                "ascender",
                                Span.ASCENT,
                                "From the baseline to the line's top.",
                                line -> up * line.of(LineField.ASCENT)),
                        metric(
                                "descender",
                                Span.NONE,
                                "From the baseline to the font's lowest point, without the line gap.",
                                line -> up * (line.isAtlas() ? header.descender() : -line.of(LineField.DESCENT)))));
    }

    /** A glyph with no ink has no planeBounds. */
    private static Metric<MeasuredGlyph> bound(String edge, Span span, ToDoubleFunction<MeasuredGlyph> value) {
        String field = "planeBounds." + edge;
        return new Metric<>(
                new MetricName(edge, edge, field, "The quad's " + edge + " edge, from the pen on the baseline."),
                span,
                glyph -> glyph.blackBoxX() > 0 ? Optional.of(value.applyAsDouble(glyph)) : Optional.empty());
    }

    private static <T> Metric<T> metric(String field, Span span, String help, ToDoubleFunction<T> value) {
        return new Metric<>(
                new MetricName(field, field, field, help), span, source -> Optional.of(value.applyAsDouble(source)));
    }

    private static Span spanOf(GlyphField field) {
        return switch (field) {
            case BLACK_BOX_X -> Span.WIDTH;
            case BLACK_BOX_Y -> Span.HEIGHT;
            case ORIGIN_X -> Span.PEN_TO_LEFT;
            case ORIGIN_Y -> Span.BASELINE_TO_TOP;
            case CELL_INC_X -> Span.ADVANCE;
        };
    }

    private static Span spanOf(LineField field) {
        return switch (field) {
            case HEIGHT -> Span.LINE_HEIGHT;
            case ASCENT -> Span.ASCENT;
            case DESCENT -> Span.DESCENT;
            case INTERNAL_LEADING, EXTERNAL_LEADING, AVERAGE_WIDTH, MAX_WIDTH -> Span.NONE;
        };
    }
}
