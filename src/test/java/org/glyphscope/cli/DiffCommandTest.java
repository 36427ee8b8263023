package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glyphscope.diff.HandEdits.built;
import static org.glyphscope.diff.HandEdits.glyph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.diff.HandEdits;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DiffCommandTest {
    private static final String SAME = "All text would look the same.";

    @TempDir
    Path folder;

    private Path old;

    @BeforeEach
    void build() {
        old = built(folder.resolve("old.fnt"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--padding 3 --spacing 5",
                "--layout rows --format binary",
                "--page-size 64 --format xml",
                "--page-format gray",
                "--format msdf-json"
            })
    void packingPaddingAndFormatAreNoDifference(String options) {
        Path copy = built(folder.resolve("new.fnt"), (Object[]) options.split(" ", -1));

        assertThat(Run.of("diff", old, copy).succeeded()).startsWith(SAME);
    }

    @Test
    void premultipliedColourIsNoDifferenceButIsMentioned() {
        Path straight = built(folder.resolve("gold.fnt"), "--fill", "#fd5,#c60");
        Path premultiplied = built(folder.resolve("new.fnt"), "--fill", "#fd5,#c60", "--page-format", "premultiplied");

        assertThat(Run.of("diff", straight, premultiplied).succeeded())
                .startsWith(SAME)
                .contains("Only the new pages are premultiplied");
        assertThat(summary(old, straight)).isEqualTo("Every glyph is recoloured.");
    }

    @Test
    void whatAllGlyphsShareIsOneClause() throws IOException {
        HandEdits font = new HandEdits(old).add("char ", "yoffset", 2);
        "{|}".chars().forEach(each -> font.remove(glyph(each)));
        assertThat(summary(old, saved(font))).isEqualTo("Every glyph is 2 px lower; 3 characters are gone.");

        font.add(glyph('j'), "yoffset", -3)
                .add("char ", "xadvance", 1)
                .add("common ", "lineHeight", 4)
                .remove("kerning ");
        assertThat(summary(old, saved(font)))
                .matches(
                        "Every glyph but 'j' is 2 px lower; 'j' is 1 px higher; every glyph advances 1 px more; 3 characters are gone; "
                                + "lines are 4 px further apart; all \\d+ kerning pairs are gone.");
    }

    @Test
    void aSizeIsToldFromHintingAndWeight() {
        assertThat(summary(old, built(folder.resolve("small.fnt"), "--size", 16)))
                .matches("Every glyph is about (4[7-9]|5[0-3])% smaller;.*");
        assertThat(summary(old, built(folder.resolve("soft.fnt"), "--hinting", "none")))
                .startsWith("Every glyph is redrawn");
        assertThat(summary(old, built(folder.resolve("bold.fnt"), "--bold")))
                .matches("Every glyph is redrawn with \\d+% more ink.*");
    }

    @Test
    void aRedrawnGlyphHasMovedOnlyIfItsInkHas() throws IOException {
        Path padded = built(folder.resolve("padded.fnt"), "--padding", 1);
        HandEdits font = new HandEdits(padded);
        int bottom = font.get(glyph('H'), "height") - 1;
        Path faintAbove = font.paint('H', 2, 0, _ -> 0x08FFFFFF).save(folder.resolve("above.fnt"));
        font.paint('H', 2, 0, _ -> 0).paint('H', 2, bottom, _ -> 0x08FFFFFF);

        assertThat(summary(faintAbove, saved(font))).isEqualTo("'H' is redrawn.");
        assertThat(summary(faintAbove, saved(font.add(glyph('H'), "yoffset", -3))))
                .startsWith("'H' is redrawn and")
                .endsWith("px higher.");
    }

    @Test
    void aBaseIsNoDifferenceWhereItMovesNoPixel() throws IOException {
        HandEdits font = new HandEdits(old).add("common ", "base", 2);
        Path baseAlone = saved(font);
        assertThat(Run.of("diff", old, baseAlone, "--target", "love").succeeded())
                .startsWith(SAME);
        assertThat(summary(old, baseAlone, "--target", "libgdx")).isEqualTo("Every glyph is 2 px higher.");

        Path withOffsets = saved(font.add("char ", "yoffset", 2));
        assertThat(Run.of("diff", old, withOffsets, "--target", "libgdx").succeeded())
                .startsWith(SAME);
        assertThat(summary(old, withOffsets, "--target", "love")).isEqualTo("Every glyph is 2 px lower.");
        assertThat(summary(old, withOffsets)).isEqualTo("Every glyph is 2 px lower, with the baseline.");
        assertThat(Run.of("diff", old, withOffsets, "--json").out())
                .contains("\"changed\":[]", "\"line\":{\"ascent\":{\"old\":30,\"new\":32}}");
    }

    @Test
    void fieldsAreComparedByTheirShapes() {
        Path narrow = field("narrow.json", "--raster", "sdf");

        assertThat(Run.of("diff", narrow, field("wide.json", "--raster", "sdf", "--range", 8, "--padding", 1))
                        .succeeded())
                .startsWith(SAME)
                .contains("range of 4 px", "range of 8 px");
        // The texels lie where they did, and the corners between them are sharp.
        assertThat(summary(narrow, field("sharp.json", "--raster", "msdf"))).contains("redrawn");
        assertThat(summary(field("bitmap.json"), narrow)).startsWith("Every glyph is redrawn as a distance field");
    }

    @Test
    void aFontTakesTheSizeAndTheCharactersOfAnAtlas() {
        Path digits = built(folder.resolve("digits.fnt"), "--size", 21, "--text", "0123é");

        assertThat(Run.of("diff", TestFonts.SANS, digits).succeeded()).startsWith(SAME);
        assertThat(summary(TestFonts.SANS, digits, "--size", 42)).contains("smaller");
        assertThat(summary(digits, TestFonts.SANS, "--charset", "U+30-U+34")).isEqualTo("'4' is new.");
    }

    @Test
    void glyphsWithNoCharacterAreMatchedByIndex() {
        Path two = built(folder.resolve("two.json"), "--glyphs", "36,37", "--format", "msdf-json");
        Path one = built(folder.resolve("one.json"), "--glyphs", "36", "--format", "msdf-json");

        assertThat(Run.of("diff", TestFonts.SANS, two).succeeded()).startsWith(SAME);
        assertThat(Run.of("diff", two, one, "--json").out())
                .contains("Glyph 37 is gone.", "\"removed\":[]", "removedGlyphs");
    }

    @Test
    void twoFontsAreComparedInAllThatTheyHave() {
        JsonNode json = JsonMapper.shared()
                .readTree(Run.of("diff", TestFonts.SANS, TestFonts.MONO, "--size", 8, "--json")
                        .out());

        // Hebrew is in DejaVu Sans and not in DejaVu Sans Mono.
        assertThat(json.get("removed").valueStream().map(JsonNode::intValue)).contains(0x05D0);
    }

    @Test
    void aProjectIsTheAtlasThatItExportsWithItsCorrections() throws IOException {
        Path project = folder.resolve("ui.glyphscope");
        ProjectFile.write(
                Settings.DEFAULTS
                        .with(FontSettings.SOURCE, Optional.of(TestFonts.SANS))
                        .with(CorrectionSettings.TRACKING, 1.0),
                project,
                List.of());

        assertThat(summary(saved(new HandEdits(old).remove(glyph('~'))), project))
                .isEqualTo("Every glyph advances 1 px more; '~' is new.");
    }

    @Test
    void theStringsWhoseWidthChangedAreNamed() throws IOException {
        Path table = Files.writeString(folder.resolve("ui.csv"), "key,en,de\nNO,no,nee\nOK,on,ja\n");
        HandEdits font = new HandEdits(old);
        int width = font.get(glyph('n'), "xadvance") + 2 * font.get(glyph('e'), "xadvance");
        Path wider = saved(font.add(glyph('e'), "xadvance", 3));

        assertThat(Run.of("diff", old, wider, "--text-file", table, "--box", width + "x40")
                        .out())
                .startsWith("'e' advances 3 px more; 1 string changed width, and 1 no longer fits.")
                .contains("ui.csv: NO (de): from " + width + " to " + (width + 6) + " px, and no longer fits its box");
        assertThat(Run.of("diff", old, wider, "--text-file", table, "--json").out())
                .contains("{\"file\":\"ui.csv\",\"key\":\"NO\",\"column\":\"de\",\"old\":" + width + ",\"new\":"
                        + (width + 6));
    }

    @Test
    void theReportHasPicturesAndKeepsTheUsersTextAsText() throws IOException {
        Path table = Files.writeString(folder.resolve("ui.csv"), "key,en\n<script>,a<e\n");
        Path edited = saved(new HandEdits(old).add(glyph('e'), "xadvance", 1).add(glyph('e'), "yoffset", 2));
        Path report = folder.resolve("report.html");

        assertThat(Run.of("diff", old, edited, "--report", report, "--text-file", table)
                        .exitCode())
                .isEqualTo(1);

        String page = Files.readString(report);
        assertThat(page)
                .contains("is 2 px lower and advances 1 px more", "&lt;script&gt;")
                .doesNotContain("<script>");
        List<String> pictures = Pattern.compile("base64,([^\"]+)")
                .matcher(page)
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(pictures).hasSize(6).doesNotHaveDuplicates();
    }

    @Test
    void theReportReplacesNoFileOfEitherSource() throws IOException {
        Path edited = saved(new HandEdits(old));

        for (Path input : List.of(old, folder.resolve("old_0.png"), edited, folder.resolve("edited.fnt.png"))) {
            assertThat(Run.of("diff", old, edited, "--report", input).refused()).contains("input");
        }
    }

    @Test
    void aMissingPageIsNeverAMatch() throws IOException {
        Path moved = Files.copy(
                old, Files.createDirectory(folder.resolve("elsewhere")).resolve("moved.fnt"));
        Files.delete(folder.resolve("old_0.png"));

        assertThat(Run.of("diff", moved, moved).refused()).contains("moved.fnt", "old_0.png");
    }

    private Path field(String name, Object... options) {
        return built(
                folder.resolve(name),
                Stream.concat(Stream.of("--text", "AEkox", "--format", "json"), Stream.of(options))
                        .toArray());
    }

    private Path saved(HandEdits font) throws IOException {
        return font.save(folder.resolve("edited.fnt"));
    }

    private static String summary(Object... arguments) {
        Run run = Run.of(Stream.concat(Stream.of("diff"), Stream.of(arguments)).toArray());
        assertThat(run.err()).isEmpty();
        assertThat(run.exitCode()).as(run.out()).isEqualTo(1);
        return run.out().lines().findFirst().orElseThrow();
    }
}
