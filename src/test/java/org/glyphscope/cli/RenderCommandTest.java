package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.OpenGlTest;
import org.glyphscope.Shared;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;
import org.glyphscope.io.OutputFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RenderCommandTest {
    @TempDir
    Path folder;

    @Test
    void thePictureHoldsTheOverhangAndIsTheFontsOwnBitmap() {
        GlyphBitmap j = TestEngine.gray(TestFonts.SERIF_ITALIC, 32)
                .glyph(TestEngine.open(TestFonts.SERIF_ITALIC).glyphIndex('j'));
        assertThat(j.metrics().originX()).isNegative();

        Pixels picture = reference(TestFonts.SERIF_ITALIC, "--text", "j", "--background", "#0000", "--color", "#f00");

        assertThat(picture.crop(picture.inkBounds(0))
                        .as(PixelFormat.COVERAGE)
                        .sameAs(j.texels().crop(j.texels().inkBounds(0))))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1.5"})
    void aBoxIsThePicturesSizeAndTextIsCentredInIt(String scale) {
        Pixels picture = reference(
                TestFonts.SANS,
                "--text",
                "HOH",
                "--box",
                "301x77",
                "--align",
                "center",
                "--scale",
                scale,
                "--background",
                "#0000");

        Rect ink = picture.inkBounds(0);
        assertThat(picture.bounds()).isEqualTo(new Rect(0, 0, 301, 77));
        assertThat(ink.x() - (301 - ink.right())).isBetween(-3, 3);
    }

    @Test
    void anOffsetMovesTheTextAndEmptyTextIsNoError() {
        Rect ink = reference(TestFonts.SANS, "--text", "H", "--background", "#0000")
                .inkBounds(0);
        assertThat(reference(TestFonts.SANS, "--text", "H", "--background", "#0000", "--offset", "7,3")
                        .inkBounds(0))
                .isEqualTo(ink.moved(7, 3));
        assertThat(reference(TestFonts.SANS, "--text", "").bounds()).isEqualTo(new Rect(0, 0, 1, 1));
    }

    @Test
    void theFontAtTheFinalSizeIsWhatThatSizeWouldDraw() {
        Pixels direct = reference(
                TestFonts.SANS,
                "--text",
                "g",
                "--size",
                16,
                "--scale",
                2,
                "--compare",
                "font",
                "--background",
                "#0000");
        Pixels large = reference(TestFonts.SANS, "--text", "g", "--size", 32, "--background", "#0000");
        assertThat(direct.crop(direct.inkBounds(0)).sameAs(large.crop(large.inkBounds(0))))
                .isTrue();
    }

    @Test
    void javaFxDrawsTheSameLettersInTheSamePlace() {
        Rect ours = reference(TestFonts.MONO, "--text", "Hi", "--background", "#0000")
                .inkBounds(64);
        Rect theirs = reference(TestFonts.MONO, "--text", "Hi", "--background", "#0000", "--compare", "javafx")
                .inkBounds(64);
        assertThat(ours.grown(2).contains(theirs) && theirs.grown(2).contains(ours))
                .as("%s and %s", ours, theirs)
                .isTrue();
    }

    @Test
    void jsonHasTheRunTheLinesAndTheDrawCalls() {
        JsonNode json = json(
                TestFonts.SANS, "--text", "AV \"\n😀x\nlost", "--box", "200x80", "--capacity", 2, "--records", "V");

        assertThat(json.get("lines").valueStream().map(line -> line.get("text").asString()))
                .containsExactly("AV \"\n", "😀x\n");
        assertThat(json.get("overflow").asBoolean()).isTrue();
        assertThat(json.at("/run/1/kerning").asInt()).isEqualTo(-2);
        assertThat(json.at("/run/4/utf16").toString()).isEqualTo("[55357,56832]");
        assertThat(json.get("drawCalls")
                        .valueStream()
                        .map(call ->
                                call.get("quads") + " " + call.get("reason").asString()))
                .containsExactly("2 buffer-full", "2 buffer-full", "1 end");
        assertThat(json.at("/records/0/bytes").asString()).hasSize(16);
    }

    @Test
    void anEncodingThatIsNotExactGivesWayWithAWarning() {
        Run run = Run.of("render", TestFonts.SANS, "--json", "--quad-bytes", 8, "--offset", "0.5,0");
        assertThat(run.err()).contains("32 bytes", "between whole pixels");
        assertThat(run.out()).contains("\"quadBytes\":32");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --scale | 0 | --scale
            --box | 0x10 | --box
            --box | -5x10 | --box
            --offset | 1 | two numbers
            --color | pink | CSS hex
            --scale | 200 | limit
            --pixel | 9000,1 | outside the picture
            --compare | screenshot | --game-screenshot
            """)
    void refusesWhatCannotBeDrawnAndWritesNothing(String option, String value, String said) {
        Path output = folder.resolve("no.png");
        assertThat(Run.of("render", TestFonts.SANS, "-o", output, "--picture", "reference", option, value)
                        .refused())
                .contains(said);
        assertThat(output).doesNotExist();
    }

    @Test
    @SystemTest
    void namesTheNeighborThatBleedsIntoAPixel() {
        Path atlas = Shared.file("faults/no-gutter.fnt");
        JsonNode worst = json(atlas, "--scale", 1.5).at("/comparison/glyphs/0");
        assertThat(worst.get("cause").asString()).isEqualTo("bleed");

        JsonNode pixel = json(atlas, "--scale", 1.5, "--pixel", worst.get("x") + "," + worst.get("y"))
                .get("pixel");
        assertThat(pixel.findValues("texels").stream().flatMap(JsonNode::valueStream))
                .filteredOn(texel -> texel.get("stray").asBoolean())
                .isNotEmpty()
                .allSatisfy(texel -> assertThat(worst.get("neighbors")).contains(texel.at("/owners/0")));
        assertThat(pixel.get("gl")).isNotEqualTo(pixel.get("reference"));
    }

    @ParameterizedTest
    @SystemTest
    @CsvSource({
        "clean, auto, ''",
        "clean, premultiplied, alpha-mismatch",
        "premultiplied, auto, ''",
        "premultiplied, straight, alpha-mismatch",
        "black-under-transparent, auto, alpha-fringe",
        "wrong-scale, auto, ''"
    })
    void namesTheCauseInAFaultyAtlas(String name, String blend, String cause) {
        JsonNode comparison = json(Shared.file("faults/" + name + ".fnt"), "--scale", 1.5, "--blend", blend)
                .get("comparison");
        assertThat(comparison.get("verdict").asString()).isEqualTo(cause.isEmpty() ? "matches" : "differs");
        assertThat(comparison.findValuesAsString("cause")).allMatch(cause::equals);
    }

    @Test
    @OpenGlTest
    void findsTheTextInAGamesScreenshot() {
        Pixels game = Pixels.filled(900, 300, Argb.BLACK);
        game.paste(reference(TestFonts.SANS), 123, 45);
        Path screenshot = folder.resolve("game.png");
        OutputFiles.write(screenshot, List.of(), out -> Png.write(game, out));

        assertThat(json(TestFonts.SANS, "--game-screenshot", screenshot)
                        .at("/comparison/message")
                        .asString())
                .startsWith("GL matches the screenshot")
                .contains("123, 45");
    }

    @Test
    @OpenGlTest
    void theDriverPrintsNothing() throws Exception {
        assertThat(inOwnProcess(Map.of()).succeeded()).contains("GL matches the reference");
    }

    /** LWJGL's search ends by asking for the library's path, which can deadlock with a thread that loads another. */
    @OpenGlTest
    @EnabledOnOs(OS.LINUX)
    void lwjglSearchesTheSystemForNoLibrary() throws Exception {
        Run run = inOwnProcess(Map.of("JAVA_TOOL_OPTIONS", "-Dorg.lwjgl.util.Debug=true"));

        assertThat(run.out()).contains("GL matches the reference");
        assertThat(run.err()).contains("Loading library").doesNotContain("system paths");
    }

    @Test
    @SystemTest
    void withoutOpenGlTheReferenceStandsInAndNoMatchIsClaimed() throws Exception {
        Map<String, String> noDrivers = Map.of("__EGL_VENDOR_LIBRARY_DIRS", folder.toString());

        Run fallback = inOwnProcess(noDrivers);
        assertThat(fallback.exitCode()).isZero();
        assertThat(fallback.out())
                .contains("Not compared", "EGL found no driver")
                .doesNotContain("matches");
        assertThat(fallback.err()).contains("The picture is the reference").hasLineCount(1);
        assertThat(ImageFile.read(folder.resolve("own.png")).pixels().sameAs(reference(TestFonts.SANS)))
                .isTrue();
        assertThat(inOwnProcess(noDrivers, "--picture", "gl").refused()).contains("no picture from OpenGL");
    }

    private Run inOwnProcess(Map<String, String> environment, String... options)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Dglyphscope.home=" + System.getProperty("glyphscope.home"),
                "-cp",
                System.getProperty("java.class.path"),
                "org.glyphscope.Main",
                "render",
                TestFonts.SANS.toString(),
                "-o",
                folder.resolve("own.png").toString()));
        command.addAll(List.of(options));
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(err.toFile());
        builder.environment().putAll(environment);
        builder.environment().remove("DISPLAY");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, Files.readString(err));
    }

    private Pixels reference(Path source, Object... options) {
        Path output = folder.resolve("reference.png");
        render(options, source, "-o", output, "--picture", "reference");
        return ImageFile.read(output).pixels().as(PixelFormat.RGBA);
    }

    private static JsonNode json(Path source, Object... options) {
        return JsonMapper.shared().readTree(render(options, source, "--json"));
    }

    private static String render(Object[] options, Object... first) {
        return Run.of(Stream.of(new Object[] {"render"}, first, options)
                        .flatMap(Stream::of)
                        .toArray())
                .succeeded();
    }
}
