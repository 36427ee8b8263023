package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.OpenGlTest;
import org.glyphscope.Shared;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.io.OutputFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code check} and {@code render} on screenshots that are drawn here, over a gradient, under a known state. */
class GameCommandTest {
    private static final String TEXT = "AVATAR To Valhalla";

    @TempDir
    static Path folder;

    private static Path atlas;

    /** One line of a frame, drawn by {@code render} with these options at a whole pixel plus its own offset. */
    private record Label(Path source, String text, int x, int y, String options) {}

    @BeforeAll
    static void makeAtlas() {
        atlas = export("font", "--size 24");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --scale 1                  |                     | Sound
            --scale 2 --filter nearest |                     | Sound
            --offset 0.5,0             | fractional-position | Blurry: drawn 0.5 px off the pixel grid
            --scale 1.25 --offset .5,0 | magnified           | Blurry: drawn at 1.25x through a linear filter.
            --scale 1.5 --filter nearest | uneven-scale      | Uneven strokes: drawn at 1.5x
            --scale 1.25,1             | stretched           | Stretched: drawn at 1.25x across and 1x down
            --scale 0.45               | minified            | Ragged: drawn at 0.45x
            --no-kerning               | kerning-ignored     | Loosely spaced
            """)
    void namesTheOneCause(String state, String rule, String verdict) {
        Path frame = frame(new Label(atlas, TEXT, 40, 30, state));

        JsonNode answer = check(atlas, frame, "--text", TEXT);

        assertThat(failing(answer)).isEqualTo(rule == null ? List.of() : List.of(rule));
        assertThat(answer.at("/sources/0/verdict/cause").asString()).startsWith(verdict);
        assertThat(answer.get("findings"))
                .filteredOn(finding -> finding.get("rule").asString().equals(rule))
                .allMatch(finding -> finding.has("automaticFix"));
    }

    @Test
    void printsTheVerdictFirstAndTheTargetsOwnSetting() {
        Run run = Run.of("check", atlas, "--game-screenshot", magnified(), "--target", "raylib");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out().lines().limit(2))
                .containsExactly(
                        "Blurry: drawn at 1.25x through a linear filter.",
                        "Build the atlas at 30 px and draw it at 1x; in raylib, pass font.baseSize as DrawTextEx's fontSize.");
    }

    @Test
    void givesEachLineAsTheContractHasIt() {
        JsonNode line = check(atlas, magnified()).at("/game/0");

        assertThat(line.get("text").asString()).isEqualTo(TEXT);
        assertThat(line.get("x").asDouble()).isBetween(39.9, 40.1);
        assertThat(line.get("y").asDouble()).isBetween(29.9, 30.1);
        assertThat(line.get("scaleX").asDouble()).isEqualTo(1.25);
        assertThat(line.get("filter").asString()).isEqualTo("linear");
        assertThat(line.get("color").asString()).isEqualTo("#ffffff");
        assertThat(line.get("kerning").asBoolean()).isTrue();
        assertThat(line.propertyNames()).contains("opacity", "habits", "explained", "doubts", "bounds");
    }

    @Test
    void aRuleHasOneFindingThatNamesItsLines() {
        Path frame = frame(
                new Label(atlas, "Sound line", 20, 10, "--scale 1"),
                new Label(atlas, "Wave 17", 20, 50, "--scale 1.25"),
                new Label(atlas, "Try Again", 20, 100, "--scale 1.5"));

        JsonNode answer = check(atlas, frame, "--text", "Sound line\nWave 17\nTry Again");

        assertThat(failing(answer)).containsExactly("magnified");
        assertThat(answer.at("/findings/0/message").asString())
                .contains("1.25x", "(in \"Wave 17\"; likewise in \"Try Again\")");
        assertThat(answer.get("game").findValuesAsString("outcome")).containsExactly("sound", "faulty", "faulty");
    }

    @Test
    void aTypedStateDoesNotChangeWhatThePictureShows() {
        Run run = Run.of("check", atlas, "--game-screenshot", magnified(), "--text", TEXT, "--scale", 1);

        assertThat(run.out()).startsWith("Blurry: drawn at 1.25x");
        assertThat(run.err()).contains("--scale did nothing", "without a --game-screenshot");
    }

    @Test
    void anAppliedFixIsNotCalledSound() {
        String out = Run.of("check", atlas, "--game-screenshot", magnified(), "--text", TEXT, "--apply", "magnified")
                .succeeded();

        assertThat(out).startsWith("Fixed here, and not yet in your game.").contains("at 1x");
    }

    @Test
    void theAtlasIsRebuiltOnlyWhenThatFixIsNamed() throws IOException {
        Path fixed = folder.resolve("fixed.fnt");
        List<Object> command =
                List.of("check", atlas, "--game-screenshot", magnified(), "--font", TestFonts.SANS, "-o", fixed);

        assertThat(run(command, "--fix").out()).startsWith("Blurry").contains("--apply magnified --fix -o FILE");
        assertThat(Files.readString(fixed)).containsPattern("size=-?24 ");
        assertThat(run(command, "--fix --apply magnified").succeeded()).contains("fixed: Build it at 30 px");
        assertThat(Files.readString(fixed)).containsPattern("size=-?30 ");
    }

    @Test
    void theFixOfShrunkTextSavesGuttersForMipmaps() throws IOException {
        Path fixed = folder.resolve("mipmapped.fnt");
        Path frame = frame(new Label(atlas, TEXT, 40, 30, "--scale 0.45"));

        run(List.of("check", atlas, "--game-screenshot", frame, "--text", TEXT, "-o", fixed), "--fix --apply minified")
                .succeeded();

        assertThat(Files.readString(fixed)).contains("spacing=5,5");
    }

    @Test
    void aFontIsCheckedAtTheSizeThatTheGameHas() {
        JsonNode answer = check(TestFonts.SANS, frame(new Label(atlas, TEXT, 40, 30, "--no-kerning")), "--text", TEXT);

        assertThat(answer.at("/game/0/size").asDouble()).isEqualTo(24);
        assertThat(failing(answer)).containsExactly("kerning-ignored");
    }

    @Test
    @OpenGlTest
    void aParagraphIsComparedWholeAndScatteredLinesOneAtATime() {
        String text = "Wave 17\nTry Again";
        Path paragraph = frame(new Label(atlas, text, 40, 30, "--align center"));
        Path scattered = frame(
                new Label(atlas, "Wave 17", 20, 10, "--scale 1"), new Label(atlas, "Try Again", 70, 100, "--scale 1"));
        List<Object> command =
                List.of("render", atlas, "--text", text, "-o", folder.resolve("out.png"), "--game-screenshot");

        assertThat(run(Stream.concat(command.stream(), Stream.of(paragraph)).toList(), "--align center --box 560x60")
                        .succeeded())
                .contains("560 x 60, 2 lines", "GL matches the screenshot. ", "The text is at 40, 30");
        assertThat(run(Stream.concat(command.stream(), Stream.of(scattered)).toList(), "--game-line 2")
                        .succeeded())
                .contains("GL matches the screenshot. ", "Line 2 of 2 is at 70, 100");
    }

    @Test
    void bleedIsBlamedOnlyWhereThePictureShowsIt() {
        Path tight = export("tight", "--size 24 --spacing 0");
        assertThat(failing(json(Run.of("check", tight, "--json")))).containsExactly("bleed");

        assertThat(failing(check(tight, frame(new Label(tight, TEXT, 40, 30, "--scale 1")), "--text", TEXT)))
                .isEmpty();
        assertThat(failing(check(tight, frame(new Label(tight, TEXT, 40, 30, "--scale 2")), "--text", TEXT)))
                .containsExactly("magnified");
    }

    @Test
    void theUsersTextIsStillChecked() {
        JsonNode answer =
                check(atlas, frame(new Label(atlas, TEXT, 40, 30, "--scale 1")), "--text", "Café", "--game-text", TEXT);

        assertThat(failing(answer)).containsExactly("missing-glyph");
    }

    @Test
    void refusesAFrameWithNoTextAndABoxOutsideIt() {
        assertThat(Run.of("check", atlas, "--game-screenshot", frame()).refused())
                .contains("No text", "was found");
        assertThat(Run.of("check", atlas, "--game-screenshot", magnified(), "--game-region", "900,0,10x10")
                        .refused())
                .contains("outside the screenshot, which is 640 x 160");
        assertThat(Run.of("check", atlas, "--game-region", "1,2").refused()).contains("40,12,300x48");
    }

    @Test
    void looksOnlyInTheBoxes() {
        Path frame = frame(
                new Label(atlas, "Wave 17", 20, 10, "--scale 1"), new Label(atlas, "Try Again", 20, 100, "--scale 1"));

        assertThat(check(atlas, frame, "--game-region", "0,90,300x60")
                        .get("game")
                        .findValuesAsString("text"))
                .containsExactly("Try Again");
    }

    @Test
    void theReportHasTheScreenshotAndThreePictures() throws IOException {
        Path report = folder.resolve("report.html");
        Run.of(
                "check",
                atlas,
                "--game-screenshot",
                magnified(),
                "--text",
                TEXT,
                "--font",
                TestFonts.SANS,
                "--report",
                report);

        assertThat(Files.readString(report))
                .containsSubsequence(
                        "Blurry: drawn at 1.25x",
                        "The screenshot",
                        "Your game",
                        "Our replay",
                        "After the fix: Build it at 30 px.",
                        "Findings");
    }

    @Test
    @OpenGlTest
    void aSoundFrameMatchesAndATypedStateDiffers() {
        Path frame = frame(new Label(atlas, TEXT, 40, 30, "--color #ffd75e"));

        assertThat(Run.of("render", atlas, "--game-screenshot", frame, "--text", TEXT, "--pixel", "0,0")
                        .succeeded())
                .contains(
                        "GL matches the screenshot. ",
                        "40, 30",
                        "Background " + Argb.css(scenery(40, 30)),
                        "The screenshot has " + Argb.css(scenery(40, 30)) + " there, at 40, 30.");
        assertThat(Run.of("render", atlas, "--game-screenshot", frame, "--text", TEXT, "--pixel", "0,0", "--no-kerning")
                        .succeeded())
                .contains("GL differs from the screenshot");
    }

    @Test
    @OpenGlTest
    void aMatchIsToldWithTheFindingThatStands() {
        Path picture = folder.resolve("out.png");

        assertThat(Run.of("render", atlas, "-o", picture, "--scale", 4).succeeded())
                .contains("GL matches the reference, but text is magnified. Blurry: drawn at 4x");
        assertThat(Run.of("render", atlas, "-o", picture, "--game-screenshot", magnified())
                        .succeeded())
                .contains("GL matches the screenshot, but text is magnified.");
        assertThat(Run.of("render", atlas, "-o", picture, "--game-screenshot", magnified(), "--apply", "magnified")
                        .succeeded())
                .contains("GL draws the fix, which the screenshot lacks. ");
    }

    @Test
    @SystemTest
    void findsAFieldThatIsReadAsSrgb() {
        Path field = Shared.file("cases/field-read-as-srgb/sound.fnt");
        JsonNode thin = check(field, field.resolveSibling("game.png"), "--text", "Wavy text");

        assertThat(failing(thin)).containsExactly("field-in-srgb");
        assertThat(thin.at("/findings/0/measured/edgeShift").asDouble()).isBetween(0.465, 0.475);
        assertThat(failing(check(field, field.resolveSibling("game-sound.png"), "--text", "Wavy text")))
                .isEmpty();
    }

    private static Path magnified() {
        return frame(new Label(atlas, TEXT, 40, 30, "--scale 1.25"));
    }

    private static Path export(String name, String options) {
        Path file = folder.resolve(name + ".fnt");
        assertThat(run(List.of("atlas", TestFonts.SANS, "-o", file), options).exitCode())
                .isZero();
        return file;
    }

    /** The reference draws each glyph alone, as an engine that repacks does. */
    private static Path frame(Label... labels) {
        Pixels frame = Pixels.blank(640, 160, PixelFormat.RGBA);
        IntStream.range(0, 640 * 160).forEach(i -> frame.setArgb(i % 640, i / 640, scenery(i % 640, i / 640)));
        Path file = folder.resolve("frame-" + Arrays.hashCode(labels) + ".png");
        for (Label label : labels) {
            run(
                            List.of(
                                    "render",
                                    label.source,
                                    "-o",
                                    file,
                                    "--picture",
                                    "reference",
                                    "--text",
                                    label.text,
                                    "--background",
                                    "#0000",
                                    "--box",
                                    "560x60"),
                            label.options)
                    .succeeded();
            Pixels text = ImageFile.read(file).pixels();
            for (int y = 0; y < text.height(); y++) {
                for (int x = 0; x < text.width(); x++) {
                    int behind = frame.argb(label.x + x, label.y + y);
                    frame.setArgb(
                            label.x + x, label.y + y, Argb.mixed(behind, text.argb(x, y), text.alpha(x, y) * 0x010101));
                }
            }
        }
        OutputFiles.write(file, List.of(), out -> Png.write(frame, out));
        return file;
    }

    private static int scenery(int x, int y) {
        return Argb.of(255, 20 + x / 10, 40, 100 - y / 2);
    }

    private static Run run(List<Object> arguments, String options) {
        return Run.of(
                Stream.concat(arguments.stream(), Stream.of(options.split(" "))).toArray());
    }

    private static JsonNode check(Path source, Path frame, Object... options) {
        return json(Run.of(
                Stream.concat(Stream.of("check", source, "--json", "--game-screenshot", frame), Stream.of(options))
                        .toArray()));
    }

    private static JsonNode json(Run run) {
        assertThat(run.err()).isEmpty();
        return JsonMapper.shared().readTree(run.out());
    }

    private static List<String> failing(JsonNode answer) {
        return answer.get("findings")
                .valueStream()
                .filter(finding -> !finding.get("severity").asString().equals("note"))
                .map(finding -> finding.get("rule").asString())
                .toList();
    }
}
