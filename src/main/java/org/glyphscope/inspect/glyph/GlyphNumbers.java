package org.glyphscope.inspect.glyph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Font;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.TextTable;

/**
 * The selected glyph's numbers beside those that they are compared with.
 *
 * @param name Unicode's name for the character, or the font's for a glyph that has none
 * @param own one glyph, or none when an atlas lacks it
 * @param other the same from the other rasterizer, or from the atlas's font
 * @param notation the one that the rows are in
 * @param ownStyle that of the source, which differs when the settings ask for Win32's names
 */
public record GlyphNumbers(
        GlyphId id,
        String name,
        Measured own,
        Optional<Measured> other,
        Optional<PagePlace> place,
        Notation notation,
        Notation.Style ownStyle) {
    private static final Stage<String[]> GLYPH_NAMES = Stage.of(
            "glyph names", in -> in.get(SourceStages.FONT).map(Font::glyphNames).orElse(new String[0]));

    /** One number in both columns. A column that lacks it has the empty string. */
    public record Row(MetricName name, String own, String other) {
        public boolean differs() {
            return !own.isEmpty() && !other.isEmpty() && !own.equals(other);
        }
    }

    public static GlyphNumbers of(Inspection inspection, GlyphId id) {
        Measured own = Measured.of(inspection, List.of(id));
        return new GlyphNumbers(
                id,
                nameOf(inspection, id),
                own,
                own.compared(inspection),
                PagePlace.of(inspection, id),
                Notation.of(inspection),
                Notation.ofSource(inspection).style());
    }

    public Optional<MeasuredGlyph> glyph() {
        return own.glyphs().stream().findFirst();
    }

    /** Empty when there is nothing to compare with, or when the atlas's font lacks the character. */
    Optional<MeasuredGlyph> otherGlyph() {
        return other.flatMap(column -> column.glyphs().stream().findFirst()).filter(glyph -> !glyph.missing());
    }

    public List<Row> glyphRows() {
        return rows(notation.glyph(), glyph(), otherGlyph());
    }

    public List<Row> lineRows() {
        return rows(notation.line(), Optional.of(own), other);
    }

    /** "glyph index 77"; for an atlas that does not keep the index, the id that its file has. */
    public String identity() {
        return glyph().map(glyph -> glyph.glyphIndex() == AtlasGlyph.NO_INDEX
                        ? (ownStyle == Notation.Style.MSDF ? "unicode " : "id ") + id.codePoint()
                        : "glyph index " + glyph.glyphIndex())
                .orElse("");
    }

    /** Every number, with tabs between the columns. */
    public String asText() {
        List<TextTable.Column> columns = List.of(
                TextTable.words(id.label()),
                TextTable.numbers(own.title()),
                TextTable.numbers(other.map(Measured::title).orElse("")));
        Stream<List<String>> metrics = Stream.concat(glyphRows().stream(), lineRows().stream())
                .map(row -> List.of(row.name.field(), row.own, row.other));
        List<List<String>> rows = Stream.concat(metrics, place.stream().flatMap(found -> found.rows().stream()))
                .toList();
        return new TextTable(columns, rows).tabSeparated().collect(Collectors.joining("\n", "", "\n"));
    }

    private <T> List<Row> rows(List<Notation.Metric<T>> metrics, Optional<T> first, Optional<T> second) {
        return metrics.stream()
                .map(metric -> new Row(
                        metric.names(),
                        spelled(first.flatMap(metric.value())),
                        spelled(second.flatMap(metric.value()))))
                .toList();
    }

    private String spelled(Optional<Double> value) {
        return value.map(notation::spelled).orElse("");
    }

    private static String nameOf(Inspection inspection, GlyphId id) {
        if (id.isCharacter()) {
            return CharacterNames.name(id.codePoint());
        }
        String[] names = inspection.get(GLYPH_NAMES);
        return id.glyphIndex() >= 0 && id.glyphIndex() < names.length ? names[id.glyphIndex()] : "";
    }
}
