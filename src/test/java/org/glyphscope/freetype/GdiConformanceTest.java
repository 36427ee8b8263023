package org.glyphscope.freetype;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.glyphscope.Shared;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.LineMetrics;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.Style;
import org.junit.jupiter.api.Test;

/** The gdi rasterizer against numbers measured under Wine and on Windows. */
@SystemTest
class GdiConformanceTest {
    private final Map<String, Font> fonts = new HashMap<>();

    @Test
    void matchesEveryLineMeasuredUnderWine() {
        List<Map<String, String>> rows = Shared.table("gdi/wine-lines.tsv");

        assertThat(rows).hasSizeGreaterThan(300);
        assertThat(mismatches(
                        rows,
                        this::line,
                        "tmHeight",
                        "tmAscent",
                        "tmDescent",
                        "tmExternalLeading",
                        "tmAveCharWidth",
                        "tmMaxCharWidth"))
                .isEmpty();
    }

    @Test
    void matchesEveryGlyphMeasuredUnderWineDownToItsBytes() {
        List<Map<String, String>> rows = Shared.table("gdi/wine-glyphs.tsv");

        assertThat(rows).hasSizeGreaterThan(8000);
        assertThat(mismatches(
                        rows,
                        this::glyph,
                        "glyph",
                        "gmBlackBoxX",
                        "gmBlackBoxY",
                        "originX",
                        "originY",
                        "gmCellIncX",
                        "size",
                        "crc32"))
                .isEmpty();
    }

    @Test
    void matchesWindowsAtLeastAsOftenAsTheReferenceRules() {
        // Debian has no package of these two families.
        List<Map<String, String>> rows = Shared.table("gdi/windows-measured.tsv").stream()
                .filter(row -> !row.get("font").matches("(Titillium|Anton).*"))
                .toList();

        long ours = rows.stream()
                .filter(row -> measure(row).equals(row.get("windows")))
                .count();
        long reference = rows.stream()
                .filter(row -> row.get("windows_like").equals(row.get("windows")))
                .count();

        assertThat(reference).isGreaterThan(2000);
        assertThat(ours).isGreaterThanOrEqualTo(reference);
    }

    @Test
    void monoTakesAnEmbeddedBitmap() {
        ScaledFont tahoma = scaled(Map.of("font", "tahoma.ttf", "lfHeight", "-11"), Raster.Coverage.MONO);

        // The rows of "a" in the font's EBDT table.
        assertThat(HexFormat.of().formatHex(glyph(tahoma, "U+0061").buffer()))
                .isEqualTo("700000000800000078000000880000008800000078000000");
    }

    private String line(Map<String, String> row) {
        LineMetrics line = scaled(row, Raster.Coverage.GRAY8).line();
        return joined(
                line.height(),
                line.ascent(),
                line.descent(),
                line.externalLeading(),
                line.averageCharWidth(),
                line.maxCharWidth());
    }

    private String glyph(Map<String, String> row) {
        String format = row.get("format");
        GlyphBitmap glyph = glyph(
                scaled(row, Raster.Coverage.valueOf(format.equals("BITMAP") ? "MONO" : format)), row.get("input"));
        GlyphMetrics metrics = glyph.metrics();
        CRC32 crc = new CRC32();
        crc.update(glyph.buffer());
        return joined(
                glyph.glyphIndex(),
                metrics.blackBoxX(),
                metrics.blackBoxY(),
                metrics.originX(),
                metrics.originY(),
                metrics.cellIncX(),
                glyph.buffer().length,
                "%08x".formatted(crc.getValue()));
    }

    /** A field as BMFont, which renders {@code aa} times too large, derives it from GDI's numbers. */
    private String measure(Map<String, String> row) {
        int aa = Integer.parseInt(row.get("aa"));
        ScaledFont font = scaled(row, Raster.Coverage.GRAY8);
        LineMetrics line = font.line();
        return switch (row.get("field")) {
            case "height,ascent,descent,internal" ->
                joined(line.height(), line.ascent(), line.descent(), line.internalLeading());
            case "lineHeight,base" -> joined(Math.ceilDiv(line.height(), aa), Math.ceilDiv(line.ascent(), aa));
            case "xadvance" -> joined(glyph(font, row.get("char")).metrics().cellIncX() / aa);
            default -> throw new AssertionError("No rule for " + row);
        };
    }

    private ScaledFont scaled(Map<String, String> row, Raster raster) {
        int height = Integer.parseInt(row.get("lfHeight"));
        FontSize size = height < 0 ? new FontSize.Em(-height) : new FontSize.CellHeight(height);
        return fonts.computeIfAbsent(row.get("font"), GdiConformanceTest::open)
                .scaled(new Rendering(size, Rasterizer.GDI, Hinting.NORMAL, raster, Style.PLAIN));
    }

    /** Liberation 1 has the same file names and other hinting. */
    private static Font open(String name) {
        return TestEngine.open(TestFonts.installed(name.startsWith("Liberation") ? "liberation2/" + name : name));
    }

    private static GlyphBitmap glyph(ScaledFont font, String input) {
        return font.glyph(
                input.startsWith("#")
                        ? Integer.parseInt(input.substring(1))
                        : font.font().glyphIndex(Integer.parseInt(input.substring(2), 16)));
    }

    private static List<String> mismatches(
            List<Map<String, String>> rows, Function<Map<String, String>, String> measure, String... columns) {
        return rows.stream()
                .filter(row -> !measure.apply(row)
                        .equals(joined(Arrays.stream(columns).map(row::get).toArray())))
                .map(row -> "%s gave %s%n".formatted(row, measure.apply(row)))
                .toList();
    }

    private static String joined(Object... values) {
        return Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(","));
    }
}
