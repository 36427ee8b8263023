package org.glyphscope.inspect.glyph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.unicode.UnicodeBlock;
import org.glyphscope.words.TextTable;
import org.glyphscope.words.Words;

/** What there is to know of a font at one size, besides its glyphs. None of these methods waits. */
public record FontFacts(ScaledFont font, double dpi) {
    /**
     * A height that the font declares.
     *
     * @param table "hhea", "typo" or "win"; empty for the x-height and the cap height
     * @param above how far above the baseline its line lies, in pixels. A line gap's lies under the descent's
     */
    public record Level(String table, String name, int units, double pixels, double above) {}

    public FontInfo info() {
        return font.font().info();
    }

    public double emPixels() {
        return font.emPixels();
    }

    public int cellHeight() {
        return font.line().height();
    }

    public double points() {
        return font.emPixels() * 72 / dpi;
    }

    /** "32 px em = 38 px cell = 24 pt at 96 dpi". */
    public String sizes() {
        return "%s px em = %s px cell = %s pt at %s dpi"
                .formatted(Words.number(emPixels()), cellHeight(), Words.number(points()), Words.number(dpi));
    }

    /** None for a bitmap font. */
    public List<Level> levels() {
        FontInfo info = info();
        List<Level> levels = new ArrayList<>();
        for (FontInfo.Verticals table : info.verticals()) {
            levels.add(level(table.table(), "ascent", table.ascent(), table.ascent()));
            levels.add(level(table.table(), "descent", table.descent(), -table.descent()));
            if (!table.table().equals("win")) {
                levels.add(level(table.table(), "line gap", table.lineGap(), -table.descent() - table.lineGap()));
            }
        }
        if (info.unitsPerEm() > 0 && info.capHeight() > 0) {
            levels.add(level("", "cap height", info.capHeight(), info.capHeight()));
        }
        if (info.unitsPerEm() > 0 && info.xHeight() > 0) {
            levels.add(level("", "x-height", info.xHeight(), info.xHeight()));
        }
        return levels;
    }

    public TextTable levelTable() {
        return new TextTable(
                List.of(
                        TextTable.words("Vertical metric"),
                        TextTable.numbers("Font units"),
                        TextTable.numbers("Pixels")),
                levels().stream()
                        .map(level -> List.of(
                                (level.table + " " + level.name).strip(),
                                String.valueOf(level.units),
                                Words.number(level.pixels)))
                        .toList());
    }

    public TextTable description() {
        FontInfo info = info();
        List<List<String>> rows = List.of(
                List.of("Family", info.family()),
                List.of("Style", info.style()),
                List.of("Format", info.format() + (info.hasColor() ? ", with colour glyphs" : "")),
                List.of("Size", sizes()),
                List.of("Line spacing", lines()),
                List.of("Capitals", capitals()),
                List.of("Digits", digits()),
                List.of(
                        "Pixel grid",
                        info.pixelGrid() == 0 ? "" : "sharp at multiples of " + Words.number(info.pixelGrid()) + " px"),
                List.of("Units per em", info.unitsPerEm() == 0 ? "" : String.valueOf(info.unitsPerEm())),
                List.of("Glyphs", Words.grouped(info.glyphCount())),
                List.of(
                        "Kerning tables",
                        info.kerningTables().isEmpty() ? "none" : String.join(", ", info.kerningTables())),
                List.of("Bitmap sizes", joined(info.strikes().stream().map(strike -> strike + " px"))),
                List.of(
                        "Faces",
                        info.faces().size() < 2
                                ? ""
                                : joined(IntStream.range(0, info.faces().size())
                                        .mapToObj(i -> i + " " + info.faces().get(i)))),
                List.of("Axes", joined(info.axes().stream().map(FontFacts::describe))),
                List.of("Instances", joined(info.instances().stream().map(FontInfo.Instance::name))));
        return new TextTable(
                List.of(TextTable.words("Font"), TextTable.words("")),
                rows.stream().filter(row -> !row.getLast().isEmpty()).toList());
    }

    public static TextTable coverageTable(List<UnicodeBlock.Usage> coverage) {
        return new TextTable(
                List.of(
                        TextTable.words("Block"),
                        TextTable.words("Starts at"),
                        TextTable.numbers("Characters"),
                        TextTable.numbers("In Unicode")),
                coverage.stream()
                        .map(each -> List.of(
                                each.block().name(),
                                CharacterNames.code(each.block().first()),
                                String.valueOf(each.present()),
                                String.valueOf(each.block().assigned())))
                        .toList());
    }

    /** From one baseline to the next by each table, such as "37 px by hhea, 38 px by typo, 37 px by win". */
    private String lines() {
        return joined(info().verticals().stream().map(table -> pixels(table.pitch()) + " px by " + table.table()));
    }

    /** Where text that is centred by its line has its capitals. */
    private String capitals() {
        if (info().unitsPerEm() == 0 || info().capHeight() <= 0) {
            return "";
        }
        double height = info().capHeight() * emPixels() / info().unitsPerEm();
        double drop = Math.rint(2 * font.line().ascent() - height - cellHeight()) / 2;
        return drop == 0
                ? "in the middle of the line"
                : Words.number(Math.abs(drop)) + " px " + (drop > 0 ? "below" : "above") + " the middle of the line";
    }

    private String digits() {
        List<Integer> advances = info().digitAdvances();
        if (advances.isEmpty()) {
            return "";
        }
        String widest = pixels(Collections.max(advances)) + " px";
        return info().hasProportionalDigits()
                ? "proportional, " + pixels(Collections.min(advances)) + " to " + widest
                : "tabular, " + widest;
    }

    private String pixels(int units) {
        return Words.number(units * emPixels() / info().unitsPerEm(), 1);
    }

    private Level level(String table, String name, int units, int unitsAbove) {
        double scale = font.emPixels() / info().unitsPerEm();
        return new Level(table, name, units, units * scale, unitsAbove * scale);
    }

    private static String describe(FontInfo.Axis axis) {
        return "%s %s to %s".formatted(axis.tag(), Words.number(axis.minimum()), Words.number(axis.maximum()));
    }

    private static String joined(Stream<String> items) {
        return items.collect(Collectors.joining(", "));
    }
}
