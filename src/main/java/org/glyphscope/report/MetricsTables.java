package org.glyphscope.report;

import static org.glyphscope.words.TextTable.numbers;
import static org.glyphscope.words.TextTable.words;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.error.BadInputException;
import org.glyphscope.inspect.glyph.BufferText;
import org.glyphscope.inspect.glyph.FontFacts;
import org.glyphscope.inspect.glyph.Measured;
import org.glyphscope.inspect.glyph.MeasuredGlyph;
import org.glyphscope.inspect.glyph.MetricName;
import org.glyphscope.inspect.glyph.MetricsReport;
import org.glyphscope.inspect.glyph.Notation;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.TextTable;
import org.glyphscope.words.Words;

/**
 * A {@link MetricsReport} as tables.
 *
 * @param forScripts whether characters are plain numbers and buffers a column, as in TSV
 */
public record MetricsTables(MetricsReport report, boolean forScripts) {
    private static final String DIFFERS = "*";

    /** The tables, in the order in which they are printed. */
    public enum Part {
        FONT,
        LINE,
        VERTICALS,
        GLYPHS,
        KERNING,
        COVERAGE
    }

    /** Every table that the report asks for, under a heading, and then the buffers. */
    public List<String> whole() {
        List<String> lines = new ArrayList<>();
        lines.add(report.subject().title()
                + (isFont() ? ", " + report.facts().orElseThrow().sizes() : ""));
        List<Part> parts =
                report.extras().info() ? List.of(Part.values()) : List.of(Part.LINE, Part.GLYPHS, Part.KERNING);
        for (Part part : parts) {
            table(part).filter(table -> !table.rows().isEmpty()).ifPresent(table -> {
                lines.add("");
                table.aligned().forEach(lines::add);
            });
        }
        lines.add("");
        lines.add("Lengths are in " + notation().unitName()
                + (notation().unit().equals("px")
                        ? "."
                        : ", but kerning is in pixels, and so are x and y, from the page's top left.")
                + report.compared()
                        .map(other -> " Each pair is %s, then %s; %s marks a difference."
                                .formatted(report.measured().title(), other.title(), DIFFERS))
                        .orElse(""));
        return lines;
    }

    public List<String> only(Part part) {
        TextTable table = table(part)
                .orElseThrow(() -> new BadInputException(
                        "An atlas has no " + Words.id(part) + " table of its own: name its font with --font."));
        return (forScripts ? table.tabSeparated() : table.aligned()).toList();
    }

    /** Each glyph's pixels with its bytes beside them, made as they are read. */
    public Stream<String> plots() {
        return report.measured().glyphs().stream().flatMap(glyph -> {
            BufferText buffer = new BufferText(glyph.bitmap());
            return Stream.concat(Stream.of("", glyph.id().label() + ": " + buffer.summary()), buffer.plot());
        });
    }

    /** Each glyph's buffer as C source. */
    public Stream<String> cArrays() {
        return report.measured().glyphs().stream().map(glyph -> new BufferText(glyph.bitmap()).cArray(glyph.id()));
    }

    private Optional<TextTable> table(Part part) {
        return switch (part) {
            case FONT -> report.facts().map(FontFacts::description);
            case LINE -> Optional.of(lineTable(report.measured(), report.compared()));
            case VERTICALS -> report.facts().map(FontFacts::levelTable);
            case GLYPHS -> Optional.of(glyphTable());
            case KERNING -> Optional.of(kerningTable());
            case COVERAGE -> Optional.of(FontFacts.coverageTable(report.coverage()));
        };
    }

    private TextTable lineTable(Measured own, Optional<Measured> other) {
        Notation notation = notation();
        boolean win32 = notation.style() == Notation.Style.WIN32;
        List<TextTable.Column> columns =
                new ArrayList<>(win32 ? List.of(words("Line"), words("Win32")) : List.of(words("Line")));
        columns.add(numbers(own.title()));
        other.ifPresent(second -> columns.addAll(List.of(numbers(second.title()), words(""))));
        List<List<String>> rows = new ArrayList<>();
        for (Notation.Metric<Measured> metric : notation.line()) {
            metric.value().apply(own).map(notation::spelled).ifPresent(value -> {
                MetricName name = metric.names();
                List<String> row = new ArrayList<>(win32 ? List.of(name.key(), name.field()) : List.of(name.key()));
                row.add(value);
                other.flatMap(metric.value())
                        .map(notation::spelled)
                        .ifPresent(second -> row.addAll(List.of(second, second.equals(value) ? "" : DIFFERS)));
                rows.add(row);
            });
        }
        return new TextTable(columns, rows);
    }

    private Notation notation() {
        return forScripts ? Notation.WIN32 : report.notation();
    }

    private TextTable glyphTable() {
        List<MeasuredGlyph> own = report.measured().glyphs();
        Map<TextTable.Column, IntFunction<String>> cells = new LinkedHashMap<>();
        cells.put(
                words("codePoint"),
                i -> own.get(i).id().isCharacter() ? code(own.get(i).id().codePoint()) : "");
        if (own.stream().anyMatch(glyph -> glyph.glyphIndex() != AtlasGlyph.NO_INDEX)) {
            cells.put(numbers("glyphIndex"), i -> String.valueOf(own.get(i).glyphIndex()));
        }
        Notation notation = notation();
        notation.glyph().forEach(metric -> addMetric(cells, notation, metric));
        if (!isFont()) {
            IntFunction<AtlasGlyph> entry =
                    i -> Objects.requireNonNull(own.get(i).entry());
            cells.put(numbers("page"), i -> String.valueOf(entry.apply(i).page()));
            cells.put(numbers("x"), i -> number(entry.apply(i).x()));
            cells.put(numbers("y"), i -> number(entry.apply(i).y()));
        }
        if (isFont() || report.extras().buffer()) {
            cells.put(numbers("pitch"), i -> String.valueOf(own.get(i).bitmap().pitch()));
        }
        if (!forScripts) {
            cells.put(
                    words(""),
                    i -> CharacterNames.shown(own.get(i).id().codePoint())
                            + (own.get(i).missing() ? " (missing)" : ""));
        } else if (report.extras().buffer()) {
            cells.put(
                    words("buffer"),
                    i -> HexFormat.of().formatHex(own.get(i).bitmap().buffer()));
        }
        return new TextTable(
                List.copyOf(cells.keySet()),
                IntStream.range(0, own.size())
                        .mapToObj(i -> cells.values().stream()
                                .map(cell -> cell.apply(i))
                                .toList())
                        .toList());
    }

    /** A compared number has a column of its own for a script, and shares the cell for a reader. */
    private void addMetric(
            Map<TextTable.Column, IntFunction<String>> cells,
            Notation notation,
            Notation.Metric<MeasuredGlyph> metric) {
        String key = metric.names().key();
        Function<MeasuredGlyph, String> spelled = glyph -> metric.value()
                .apply(glyph)
                .map(value -> forScripts ? number(value) : notation.spelled(value))
                .orElse("");
        IntFunction<String> own = i -> spelled.apply(report.measured().glyphs().get(i));
        cells.put(numbers(key), own);
        report.compared().ifPresent(compared -> {
            IntFunction<String> other = i -> spelled.apply(compared.glyphs().get(i));
            if (forScripts) {
                cells.put(numbers(compared.title() + "." + key), other);
            } else {
                cells.put(
                        numbers(key),
                        i -> "%s %3s%s"
                                .formatted(
                                        own.apply(i),
                                        other.apply(i),
                                        own.apply(i).equals(other.apply(i)) ? " " : DIFFERS));
            }
        });
    }

    private TextTable kerningTable() {
        List<TextTable.Column> columns = List.of(words("first"), words("second"), numbers("amount"), words(""));
        int count = forScripts ? columns.size() - 1 : columns.size();
        return new TextTable(
                columns.subList(0, count),
                report.kerning().stream()
                        .map(pair -> List.of(
                                        code(pair.first()),
                                        code(pair.second()),
                                        number(pair.amount()),
                                        CharacterNames.shown(pair.first()) + CharacterNames.shown(pair.second()))
                                .subList(0, count))
                        .toList());
    }

    private boolean isFont() {
        return report.subject().outlines().isPresent();
    }

    private String code(int codePoint) {
        return forScripts ? String.valueOf(codePoint) : CharacterNames.code(codePoint);
    }

    private String number(double value) {
        return Words.number(value, forScripts ? 6 : 2);
    }
}
