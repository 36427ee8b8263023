package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A game's strings against an atlas in which every character is 12 px wide, and a line is 30 px high. */
class StringCheckTest {
    private static final String TABLE = """
            key,en,de
            RESET,Reset,Auf Standard setzen
            MENU_QUIT,Quit,Beenden
            """;

    @TempDir
    static Path folder;

    private static Path atlas;

    @BeforeAll
    static void bake() throws IOException {
        atlas = folder.resolve("mono.fnt");
        Run.of("atlas", TestFonts.MONO, "--size", 20, "--charset", "ascii", "-o", atlas)
                .succeeded();
        Files.writeString(
                atlas,
                Files.readString(atlas)
                        .replaceAll("xadvance=\\d+", "xadvance=12")
                        .replaceAll("lineHeight=\\d+", "lineHeight=30"));
    }

    @Test
    void eachStringIsSetInTheBoxOnItsOwn() throws IOException {
        Path table = save("ui.csv", TABLE);

        Run run = check("--text-file", table, "--box", "200x30");

        assertThat(run.exitCode()).isOne();
        assertThat(run.out()).contains("ui.csv: RESET (de) is 228 px wide in a 200 px box", "--box 228x30");
        assertThat(overflowing("--text-file", table, "--box", "200x30")).containsExactly("ui.csv|RESET|de|228");
        check("--text-file", table, "--box", "228x30").succeeded();
        check("--text-file", table, "--box", "200x30", "--column", "EN").succeeded();
    }

    @Test
    void theScaleAndTheWrapInForceCount() throws IOException {
        Path table = save("ui.csv", TABLE);

        assertThat(overflowing("--text-file", table, "--box", "150x60", "--scale", 2))
                .containsExactly("ui.csv|RESET|de|456", "ui.csv|MENU_QUIT|de|168");
        assertThat(overflowing("--text-file", table, "--box", "200x60")).isEmpty();
        assertThat(overflowing("--text-file", table, "--box", "200x60", "--wrap", "none"))
                .hasSize(1);
        assertThat(check("--text-file", table, "--box", "100x60").out())
                .contains("RESET (de) takes 3 lines, 90 px high in a 60 px box");
        assertThat(check("--text-file", table, "--box", "90x200").out())
                .contains("RESET (de) has a word that cannot break, \"Standard\", 96 px wide in a 90 px box");
        assertThat(overflowing("--text-file", table, "--box", "90x200", "--wrap", "character"))
                .isEmpty();
    }

    @Test
    void aHyphenIsAPlaceToBreakAndASingleWordIsSimplyTooWide() throws IOException {
        Path table = save("words.csv", "key,en\nA,super-market\nB,supermarket\n");

        assertThat(overflowing("--text-file", table, "--box", "100x90")).containsExactly("words.csv|B|en|132");
    }

    @Test
    void aTypedSampleIsLiteralAndFailsWhenItIsCutOff() {
        Run run = check("--text", "<b>%d</b>", "--box", "100x30");

        assertThat(run.exitCode()).isOne();
        assertThat(run.out()).contains("The sample is 108 px wide in a 100 px box.");
        assertThat(check("--text", "a\nb", "--box", "100x59").out())
                .contains("takes 2 lines, 60 px high in a 59 px box");
        assertThat(check("--text", "a", "--box", "100x20").out()).contains("The box is lower than one line");
    }

    @Test
    void aProjectGivesBoxesByKeyPattern() throws IOException {
        save("ui.csv", TABLE);
        Path project = save("ui.glyphscope", """
                {"glyphscope": 1, "source": "mono.fnt", "text-file": ["ui.csv"],
                 "key-box": ["menu_*=60x30", "*=300x30", "HUD_*=9x9"]}""");

        Run run = Run.of("check", project);

        assertThat(run.out())
                .contains("MENU_QUIT (de) is 84 px wide in a 60 px box", "--key-box menu_*=84x30,*=300x30")
                .contains("no key matches HUD_*")
                .doesNotContain("RESET");
        assertThat(Run.of("check", project, "--text", "Hello").out()).doesNotContain("MENU_QUIT");
    }

    @Test
    void aChosenStringIsDrawnInItsOwnBox() throws IOException {
        Path table = save("ui.csv", TABLE);
        Path chosen = folder.resolve("chosen.png");
        Path typed = folder.resolve("typed.png");

        render(chosen, "--text-file", table, "--key", "MENU_QUIT@de", "--key-box", "MENU_*=90x30", "--box", "500x99");
        render(typed, "--text", "Beenden", "--box", "90x30");

        assertThat(chosen).hasSameBinaryContentAs(typed);
        assertThat(check("--text-file", table, "--key", "QUIT").refused()).contains("no string is named 'QUIT'");
    }

    @Test
    void placeholdersAndMarkupTakeNoRoomAndThatIsSaid() throws IOException {
        Path table = save("de.json", """
                {"a": "<color=red>Gold</color> {0}", "b": "{n, plural, one {Tag} other {Tage lang}}"}""");

        assertThat(check("--text-file", table, "--box", "108x30").succeeded())
                .contains("1 string may yet overflow, since a placeholder's width is unknown");
        assertThat(check("--text-file", table, "--box", "40x30").out())
                .contains("b (de) is 108 px wide", "a (de) is at least 48 px wide");
    }

    @Test
    void anAtlasBakedFromATableHoldsWhatItsPlaceholdersBecome() throws IOException {
        Path table = save("hud.csv", "key,en\nGOLD,<b>x</b>%d\nWHO,y{name}\n");
        Path baked = folder.resolve("hud.fnt");
        Path letters = folder.resolve("letters.fnt");

        Run.of("atlas", TestFonts.SANS, "--charset-file", table, "-o", baked).succeeded();
        Run.of("atlas", TestFonts.SANS, "--text", "xy", "-o", letters).succeeded();

        assertThat(Pattern.compile("char id=(\\d+)")
                        .matcher(Files.readString(baked))
                        .results()
                        .map(id -> Character.toString(Integer.parseInt(id.group(1))))
                        .collect(Collectors.joining())
                        .strip())
                .isEqualTo("-0123456789xy");
        assertThat(Run.of("check", letters, "--text-file", table).out())
                .contains("hud.csv: GOLD (en) has no glyph for '0', '1'")
                .doesNotContain("WHO");
    }

    @Test
    void aMissingGlyphNamesItsStringsInEveryOutput() throws IOException {
        Path table = save("sizes.csv", "key,en,de\nBIG,Big,Groß\n<SIZE>,Size,Größe\n");
        Path page = folder.resolve("report.html");

        assertThat(check("--text-file", table, "--box", "40x30", "--report", page)
                        .out())
                .contains(
                        "sizes.csv: <SIZE> (de) has no glyph for 'ö' and 'ß'",
                        "sizes.csv: BIG (de) has no glyph for 'ß'");
        assertThat(strings("missing-glyph", "--text-file", table))
                .extracting(string -> string.path("key").asString())
                .containsExactly("<SIZE>", "BIG");
        assertThat(Files.readString(page)).contains("<td>sizes.csv</td>", "<td>&lt;SIZE&gt;</td>", "<td>de</td>");
    }

    @Test
    void aWrongColumnListsTheColumns() throws IOException {
        Path table = save("names.csv", "key,English,German(de),fr,comment\nA,a,b,,ž\n");

        assertThat(check("--text-file", table, "--column", "ja").refused())
                .endsWith("there is no column 'ja'. There are 'English', 'German(de)' and 'fr'.");
        assertThat(check("--text-file", table, "--column", "fr").refused()).contains("there is no text in fr");
        assertThat(overflowing("--text-file", table, "--box", "9x30", "--column", "de", "--column", "en"))
                .hasSize(2);
        assertThat(check("--text-file", table, "--column", "comment").out()).contains("has no glyph for 'ž'");
    }

    @Test
    void aTableIsNeverTooLongToCheckOrToDraw() throws IOException {
        Path table = save(
                "long.csv",
                IntStream.range(0, 30_000)
                        .mapToObj(row -> "K" + row + "," + "x".repeat(row == 29_000 ? 41 : 40))
                        .collect(Collectors.joining("\n", "key,en\n", "\n")));
        Path picture = folder.resolve("long.png");

        assertThat(overflowing("--text-file", table, "--box", "480x30")).containsExactly("long.csv|K29000|en|492");
        render(picture, "--text-file", table);
        assertThat(ImageIO.read(picture.toFile()).getHeight()).isBetween(15 * 30, 16 * 30);
    }

    @Test
    void aFontIsMeasuredAsItIsShaped() throws IOException {
        Path table = save("ar.csv", "key,ar\nFIRST,سس\nA,سسسسسس\nLAST,سسسسسسسس\n");

        String simple = Run.of("check", TestFonts.SANS, "--text-file", table, "--box", "200x60")
                .out();
        String shaped = Run.of("check", TestFonts.SANS, "--text-file", table, "--box", "200x60", "--shaping", "shaped")
                .out();

        // By the font's own table the isolated letter is 39 px wide, and a joined one about 28.
        assertThat(simple).contains("A (ar) is 234 px wide");
        assertThat(shaped).containsPattern("LAST \\(ar\\) is 2[23]\\d").doesNotContain("A (ar)");
    }

    @Test
    void notCheckedIsOneLineOfWhatToBring() throws IOException {
        Path table = save("ui.csv", TABLE);

        assertThat(notChecked())
                .contains("your strings (--text-file), the source font (--font) and your engine (--target).");
        assertThat(notChecked("--text-file", table, "--target", "love", "--ignore", "gamma"))
                .contains("your strings' box (--box) and the source font (--font); you ignore gamma.")
                .doesNotContain("--text-file", "engine");
        assertThat(check("--json").out()).contains("needs the source font (--font)");
    }

    private static String notChecked(Object... options) {
        List<String> lines = check(options).out().lines().toList();
        assertThat(lines.getLast()).startsWith("  Not checked: bring ");
        return lines.getLast();
    }

    private static List<String> overflowing(Object... options) {
        return strings("text-overflow", options).stream()
                .map(string -> Stream.of("file", "key", "column", "width")
                        .map(name -> string.path(name).asString())
                        .collect(Collectors.joining("|")))
                .toList();
    }

    private static List<JsonNode> strings(String rule, Object... options) {
        Run run = check(Stream.concat(Stream.of(options), Stream.of("--json")).toArray());
        assertThat(run.err()).isEmpty();
        return JsonMapper.shared()
                .readTree(run.out())
                .path("findings")
                .valueStream()
                .filter(finding -> finding.path("rule").asString().equals(rule))
                .flatMap(finding -> finding.path("strings").valueStream())
                .toList();
    }

    private static Run check(Object... options) {
        return Run.of(
                Stream.concat(Stream.of("check", atlas), Stream.of(options)).toArray());
    }

    private static void render(Path picture, Object... options) {
        Stream<Object> command = Stream.of("render", atlas, "-o", picture, "--picture", "reference");
        assertThat(Run.of(Stream.concat(command, Stream.of(options)).toArray()).exitCode())
                .isZero();
    }

    private static Path save(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
