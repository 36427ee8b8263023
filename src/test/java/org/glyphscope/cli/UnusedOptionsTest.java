package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.BdfFont;
import org.glyphscope.OpenGlTest;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cases that {@link EveryOptionTest}, with one option at a time, does not reach. */
class UnusedOptionsTest {
    @TempDir
    Path folder;

    private Path atlas;
    private Path output;

    @BeforeEach
    void makeAtlas() {
        atlas = folder.resolve("a.fnt");
        output = folder.resolve("b.fnt");
        Run.of("atlas", TestFonts.SANS, "-o", atlas).succeeded();
    }

    @Test
    void eachOptionGetsALineWithItsReasonAndTheExitCodeStays() {
        Run run = Run.of("check", atlas, "--size", "48", "--text", "é", "--format", "xml", "--size", "20");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err().lines())
                .containsExactly(
                        "glyphscope: --size did nothing: it applies only to a font, and the source is an atlas.",
                        "glyphscope: --format did nothing: it applies only where an atlas is written.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render --points 9 --dpi 200                              |
            render --raster msdf --range 8 --text A                  |
            render --shaping shaped --features -liga                 |
            render --box 99x99 --wrap none --box-at 1,1              |
            render --edge 2 --edge-color #0f0                        |
            render --raster lcd --edge 2 --edge-color #0f0           | --edge --edge-color
            render --raster sdf --cell-height 40 --hinting none      |
            render --compare font --game-screenshot none.png         | --game-screenshot
            metrics --rasterizer gdi --hinting none                  | --hinting
            metrics --rasterizer gdi --hinting none --both           |
            metrics --text A --charset U+42                          | --text
            metrics --tsv --info                                     | --info
            metrics --c-array --both --text A                        | --both
            metrics --tsv --table kerning --both --buffer            | --both --buffer
            metrics --table line --both                              |
            """)
    void anOptionMayDependOnAnother(String words, String unused) {
        Stream<Object> more = words.startsWith("render")
                ? Stream.of(TestFonts.SANS, "--picture", "reference", "-o", folder.resolve("a.png"))
                : Stream.of(TestFonts.SANS);

        Run run = Run.of(Stream.concat(Stream.of(words.split(" ", -1)), more).toArray());

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(String.join(" ", unused(run))).isEqualTo(unused == null ? "" : unused);
    }

    @Test
    void aScreenshotsOwnOptionsMayOverruleEachOther() {
        Run run = Run.of(
                "screenshot",
                atlas,
                "-o",
                folder.resolve("a.png"),
                "--view",
                "atlas",
                "--pixel",
                "3,3",
                "--view-only",
                "--tab",
                "findings");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(unused(run)).containsExactly("--view", "--tab");
    }

    @Test
    void aPictureThatIsNotSavedIsNamed() {
        assertThat(unused(Run.of("render", atlas, "--json", "--picture", "difference")))
                .containsExactly("--picture");
    }

    @Test
    void anEncodingIsUsedByAFile() throws IOException {
        Path text = Files.writeString(folder.resolve("text.txt"), "é", StandardCharsets.ISO_8859_1);

        Run.of("metrics", TestFonts.SANS, "--text-file", text, "--encoding", "windows-1252")
                .succeeded();
    }

    @Test
    void aBitmapFontTakesNoHinting() throws IOException {
        Path font = new BdfFont().glyph('A', 8, 0, 8, "FF").save(folder.resolve("tiny.bdf"));

        assertThat(unused(Run.of("metrics", font, "--text", "A", "--cell-height", "8", "--hinting", "none")))
                .containsExactly("--hinting");
    }

    @ParameterizedTest
    @CsvSource({"gray, 3", "mono, 3", "sdf, 0", "msdf, 0", "lcd, 0", "color, 3"})
    void theDescriptorClaimsAnOutlineOnlyWhereThereIsOne(String raster, int outline) {
        Run run = Run.of("atlas", TestFonts.SANS, "-o", output, "--text", "A", "--raster", raster, "--edge", "3");

        assertThat(output).content().contains("outline=" + outline);
        assertThat(unused(run)).isEqualTo(outline == 0 ? List.of("--edge") : List.of());
    }

    @Test
    @SystemTest
    void anEmojiFallbackLeavesTheLettersTheirEdge() {
        Path emoji = TestFonts.installed("NotoColorEmoji.ttf");

        Run run = Run.of("atlas", TestFonts.SANS, "-o", output, "--text", "A🍎", "--fallback", emoji, "--edge", "3");

        assertThat(output).content().contains("outline=3");
        assertThat(unused(run)).isEmpty();
    }

    @Test
    void aProjectsSettingsAreNotNamedButOneTypedOverThemIs() throws IOException {
        Path project = Files.writeString(folder.resolve("a.glyphscope"), """
                {"glyphscope": 1, "source": "a.fnt", "size": 48, "bold": true, "scale": 2}
                """);

        Run.of("metrics", project).succeeded();
        assertThat(unused(Run.of("metrics", project, "--size", "48"))).containsExactly("--size");
    }

    @Test
    void aFontThatStandsInForAGeneratorsOwnIsUsed() throws IOException {
        Path settings = Files.writeString(folder.resolve("a.bmfc"), """
                # AngelCode Bitmap Font Generator configuration file
                fileVersion=1
                fontName=No Such Family
                fontSize=20
                chars=65-70
                """);

        Run run = Run.of("atlas", settings, "-o", output, "--font", TestFonts.SANS);

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(unused(run)).isEmpty();
    }

    @Test
    void anOptionCountsIfAnySourceUsedIt() {
        Object[] options = {"--size", "20", "--font", TestFonts.SANS, "--range", "8"};
        for (List<Path> sources : List.of(List.of(atlas, TestFonts.SANS), List.of(TestFonts.SANS, atlas))) {
            Run run = Run.of(Stream.of(Stream.of("check"), sources.stream(), Stream.of(options))
                    .flatMap(words -> words)
                    .toArray());

            assertThat(unused(run)).containsExactly("--range");
        }
    }

    @Test
    void nothingIsNamedWhenASourceCouldNotBeRead() {
        Run run = Run.of("check", atlas, folder.resolve("missing.ttf"), "--size", "20");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(unused(run)).isEmpty();
    }

    @Test
    void aFixCountsWhenThereIsSomethingToFix() throws IOException {
        assertThat(unused(Run.of("metrics", atlas, "--apply", "count-mismatch")))
                .containsExactly("--apply");

        Files.writeString(atlas, Files.readString(atlas).replace("chars count=95", "chars count=90"));

        Run.of("metrics", atlas, "--apply", "count-mismatch").succeeded();
    }

    @Test
    @OpenGlTest
    void theBenchmarkDrawsItsOwnText() {
        Run run = Run.of(
                "bench",
                "--seconds",
                "0",
                "--size",
                "6",
                "--text",
                "A",
                "--charset",
                "kana",
                "--glyphs",
                "3",
                "--filter",
                "nearest",
                "--scale",
                "2");

        assertThat(run.exitCode()).isZero();
        assertThat(unused(run)).containsExactly("--text", "--charset", "--glyphs", "--scale");
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void theWindowNamesWhatNoViewUsesWhileItIsStillOpen() throws IOException {
        Process window = Run.inOwnJvm(
                List.of("-Dglass.platform=Headless", "-Dprism.order=sw"),
                atlas,
                "--select",
                "é",
                "--scale",
                "2",
                "--size",
                "48",
                "--format",
                "xml",
                "--compare",
                "font",
                "--charset",
                "U+41",
                "--target",
                "libgdx",
                "--bold");
        try {
            BufferedReader errors = window.errorReader(StandardCharsets.UTF_8);

            assertThat(errors.readLine()).contains("--select: the source has no é");
            assertThat(errors.readLine()).contains("--size did nothing");
            assertThat(errors.readLine()).contains("--bold did nothing");
            assertThat(window.isAlive()).isTrue();
        } finally {
            window.destroyForcibly();
        }
    }

    private static List<String> unused(Run run) {
        return run.err()
                .lines()
                .filter(line -> line.contains(" did nothing: "))
                .map(line -> line.split(" ", -1)[1])
                .toList();
    }
}
