package org.glyphscope.inspect.glyph;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.font.Font;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.TextTable;
import org.glyphscope.words.Words;

/**
 * The selected glyph's numbers beside those that they are compared with.
 *
 * @param name Unicode's name for the character, or the font's for a glyph that has none
 * @param own one glyph, or none when an atlas lacks it
 * @param other the same from the other rasterizer, or from the atlas's font
 */
public record GlyphNumbers(GlyphId id, String name, Measured own, Optional<Measured> other) {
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
        return new GlyphNumbers(id, nameOf(inspection, id), own, own.compared(inspection));
    }

    public Optional<MeasuredGlyph> glyph() {
        return own.glyphs().stream().findFirst();
    }

    /** Empty when there is nothing to compare with, or when the atlas's font lacks the character. */
    Optional<MeasuredGlyph> otherGlyph() {
        return other.flatMap(column -> column.glyphs().stream().findFirst()).filter(glyph -> !glyph.missing());
    }

    public List<Row> glyphRows() {
        return Stream.of(GlyphField.values())
                .map(field -> new Row(
                        field.names(),
                        spelled(glyph().map(field::of)),
                        spelled(otherGlyph().map(field::of))))
                .toList();
    }

    public List<Row> lineRows() {
        return Stream.of(LineField.values())
                .map(field -> new Row(
                        field.names(),
                        spelled(Optional.ofNullable(own.line().get(field))),
                        spelled(other.map(column -> column.line().get(field)))))
                .toList();
    }

    /** "glyph 77", or for an atlas "page 0 at 3, 4". */
    public String whereabouts() {
        return glyph().map(MeasuredGlyph::entry)
                .map(entry ->
                        "page %s at %s, %s".formatted(entry.page(), Words.number(entry.x()), Words.number(entry.y())))
                .or(() -> glyph().map(glyph -> "glyph " + glyph.glyphIndex()))
                .orElse("not in the atlas");
    }

    /** Every number, with tabs between the columns. */
    public String asText() {
        List<TextTable.Column> columns = List.of(
                TextTable.words(id.label()),
                TextTable.numbers(own.title()),
                TextTable.numbers(other.map(Measured::title).orElse("")));
        List<List<String>> rows = Stream.concat(glyphRows().stream(), lineRows().stream())
                .map(row -> List.of(row.name.win32(), row.own, row.other))
                .toList();
        return new TextTable(columns, rows).tabSeparated().collect(Collectors.joining("\n", "", "\n"));
    }

    private static String spelled(Optional<Double> value) {
        return value.map(Words::number).orElse("");
    }

    private static String nameOf(Inspection inspection, GlyphId id) {
        if (id.isCharacter()) {
            return CharacterNames.name(id.codePoint());
        }
        String[] names = inspection.get(GLYPH_NAMES);
        return id.glyphIndex() >= 0 && id.glyphIndex() < names.length ? names[id.glyphIndex()] : "";
    }
}
