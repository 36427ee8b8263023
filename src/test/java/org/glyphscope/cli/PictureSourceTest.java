package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glyphscope.format.sheet.SampleSheets.ASCII;
import static org.glyphscope.format.sheet.SampleSheets.MAGENTA;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glyphscope.TestFonts;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.format.sheet.SampleSheets;
import org.glyphscope.format.texture.StbTexture;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class PictureSourceTest {
    private static final Pixels GRID = SampleSheets.grid(ASCII, 12, 20);

    @TempDir
    Path folder;

    @Test
    void aGridIsReadRowByRowAndDrawnCellByCell() throws IOException {
        Path sheet = save(GRID);
        Object[] options = {"--cell", "12x20", "--characters", ASCII};

        JsonNode metrics = json(run("metrics", sheet, options, "--json").succeeded());

        assertThat(metrics.get("glyphs")).hasSize(95);
        assertThat(cell(metrics, 'A')).isEqualTo(new Rect(12, 40, 12, 20));
        assertThat(glyph(metrics, 'A').get("cellIncX").asInt()).isEqualTo(12);
        assertThat(metrics.at("/line/ascent").asInt()).isEqualTo(SampleSheets.BASE);
        assertThat(drawn(sheet, "AB", options).sameAs(onBlack(GRID.crop(new Rect(12, 40, 24, 20)))))
                .isTrue();
        assertThat(run("check", sheet, options, "--target", "libgdx").succeeded())
                .doesNotContain("Guessed");
    }

    @Test
    void anExportDrawsAsThePictureDoes() throws IOException {
        Path sheet = save(GRID);
        Object[] options = {"--cell", "12x20", "--characters", ASCII, "--proportional"};
        Path exported = folder.resolve("sheet.fnt");

        run("atlas", sheet, options, "-o", exported).succeeded();

        assertThat(drawn(exported, "ig").sameAs(drawn(sheet, "ig", options))).isTrue();
        assertThat(ImageFile.read(sheet).pixels().sameAs(GRID)).isTrue();
    }

    @Test
    void trimmedGlyphsAreAsWideAsTheirInkAndKeepTheirHeightOnTheLine() throws IOException {
        JsonNode metrics =
                json(Run.of("metrics", save(GRID), "--cell", "12x20", "--characters", ASCII, "--proportional", "--json")
                        .succeeded());

        for (int each : "!Wg".toCharArray()) {
            GlyphBitmap original = SampleSheets.glyph(each);
            Rect ink = original.texels().inkBounds(0);
            assertThat(glyph(metrics, each).get("cellIncX").asInt()).isEqualTo(ink.width() + 1);
            assertThat(glyph(metrics, each).get("originY").asInt())
                    .isEqualTo(original.metrics().originY() - ink.y());
        }
        assertThat(glyph(metrics, ' ').get("cellIncX").asInt()).isBetween(3, 6);
    }

    @Test
    void anOpaqueBackgroundIsTakenAway() throws IOException {
        Pixels crisp = GRID.map(PixelFormat.COVERAGE, argb -> Argb.alpha(argb) > 127 ? Argb.WHITE : 0);
        Object[] options = {"--cell", "12x20", "--characters", ASCII};
        for (int background : new int[] {MAGENTA, Argb.BLACK, 0xFF204060}) {
            Path sheet = save(crisp.map(PixelFormat.RGBA, argb -> argb == Argb.WHITE ? argb : background));

            assertThat(drawn(sheet, "AB", options).sameAs(onBlack(crisp.crop(new Rect(12, 40, 24, 20)))))
                    .isTrue();
        }
        for (IntUnaryOperator gray : List.<IntUnaryOperator>of(alpha -> alpha, alpha -> 255 - alpha)) {
            Path sheet = save(
                    GRID.map(PixelFormat.RGBA, argb -> Argb.BLACK | (gray.applyAsInt(Argb.alpha(argb)) * 0x010101)));

            assertThat(drawn(sheet, "AB", options).sameAs(onBlack(GRID.crop(new Rect(12, 40, 24, 20)))))
                    .isTrue();
        }
    }

    @Test
    void marginsGapsAndAKeyColourCanBeGiven() throws IOException {
        Path sheet = save(SampleSheets.drawn("........", ".##|#..|", ".#.|##.|"));

        Object[] options = {
            "--cell",
            "3x2",
            "--cell-margin",
            "1",
            "--cell-gap",
            "1,0",
            "--characters",
            "AB",
            "--key-color",
            "#f0f",
            "--proportional"
        };
        JsonNode metrics = json(run("metrics", sheet, options, "--json").succeeded());

        assertThat(cell(metrics, 'A')).isEqualTo(new Rect(1, 1, 2, 2));
        assertThat(cell(metrics, 'B')).isEqualTo(new Rect(5, 2, 1, 1));
    }

    @ParameterizedTest
    @CsvSource({"10, 18", "12, 20", "16, 19", "32, 32"})
    void theCellsAreGuessedAndEveryCommandSaysSo(int width, int height) throws IOException {
        Path sheet = save(SampleSheets.grid(ASCII, width, height));
        String guess = "Guessed from the picture: a grid with cells of " + width + "x" + height;

        Run metrics = Run.of("metrics", sheet, "--json");

        assertThat(cell(json(metrics.out()), 'A')).isEqualTo(new Rect(width, 2 * height, width, height));
        assertThat(metrics.err()).contains(guess, "ASCII from the space");
        assertThat(Run.of("atlas", sheet, "-o", folder.resolve("a.fnt")).err()).contains(guess);
        assertThat(Run.of("check", sheet).out()).contains(guess);
    }

    @Test
    void aJpegsRipplesDoNotHideItsCells() throws IOException {
        BufferedImage image = new BufferedImage(GRID.width(), GRID.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < GRID.height(); y++) {
            for (int x = 0; x < GRID.width(); x++) {
                int alpha = GRID.alpha(x, y);
                image.setRGB(x, y, Argb.of(255, Math.max(20, alpha), Math.max(30, alpha), Math.max(90, alpha)));
            }
        }
        Path sheet = folder.resolve("sheet.jpg");
        ImageIO.write(image, "jpeg", sheet.toFile());

        assertThat(Run.of("check", sheet).out()).contains("cells of 12x20", "ASCII from the space");
    }

    @Test
    void aStripHasTheCellsThatLoveReads() throws IOException {
        Path strip = save(SampleSheets.loveStrip());

        JsonNode metrics =
                json(Run.of("metrics", strip, "--characters", "A:é", "--json").out());

        assertThat(Stream.of('A', ':', 'é').map(each -> cell(metrics, each)))
                .containsExactly(new Rect(1, 0, 3, 4), new Rect(5, 0, 1, 4), new Rect(8, 0, 2, 4));
        assertThat(glyph(metrics, ':').get("cellIncX").asInt()).isEqualTo(1);
    }

    @Test
    void aSheetHasTheCellsAndTheCharactersThatRaylibReads() throws IOException {
        JsonNode metrics = json(
                Run.of("metrics", save(SampleSheets.raylibSheet()), "--json").out());

        assertThat(glyph(metrics, ' ').get("cellIncX").asInt()).isEqualTo(2);
        assertThat(Stream.of('!', '"', '#', '$').map(each -> cell(metrics, each)))
                .containsExactly(
                        new Rect(4, 1, 1, 3), new Rect(6, 1, 3, 3), new Rect(1, 5, 4, 3), new Rect(6, 5, 2, 3));
    }

    @Test
    void aSheetWithUnevenGapsKeepsAllItsCells() throws IOException {
        Path sheet = save(SampleSheets.drawn(
                "|||||||", "|.|||#|", "|.|||#|", "|.|||#|", "|||||#|", "|||||||", "|##|#.|", "|#.|##|", "|##|#.|"));

        JsonNode metrics = json(Run.of("metrics", sheet, "--json").out());

        assertThat(Stream.of('!', '"', '#').map(each -> cell(metrics, each)))
                .containsExactly(new Rect(5, 1, 1, 4), new Rect(1, 6, 2, 3), new Rect(4, 6, 2, 3));
    }

    @Test
    void whatCannotBeAFontIsRefusedWithTheCause() throws IOException {
        Random random = new Random(1);
        int[] scene = IntStream.generate(() -> Argb.BLACK | random.nextInt())
                .limit(64 * 64)
                .toArray();

        assertThat(Run.of("check", save(Pixels.ofArgb(64, 64, scene))).refused())
                .contains("--game-screenshot");
        assertThat(Run.of("check", save(Pixels.filled(64, 64, 0))).refused()).contains("no glyphs");
        assertThat(Run.of("check", save(GRID), "--cell", "400x20").refused()).contains("No cell of 400x20", "192x120");
        assertThat(Run.of("check", save(GRID), "--cell", "96x60", "--characters", "ABCDE")
                        .refused())
                .contains("4 cells of 96x60 for 5 characters");
    }

    @Test
    void aBareTextureGetsOnlyTheRulesThatItsTexelsCanAnswer() throws IOException {
        Path sound = StbTexture.pack(TestFonts.SANS, 20, 2, 1, 1, '~').saveGray(folder.resolve("sound.png"));
        Path tight = StbTexture.pack(TestFonts.SANS, 20, 2, 1, 0, '~').saveGray(folder.resolve("tight.png"));

        JsonNode report =
                json(Run.of("check", sound, "--font", TestFonts.SANS, "--json").succeeded());
        Run bleeding = Run.of("check", tight, "--font", TestFonts.SANS, "--json");

        assertThat(report.findValue("guesses").toString()).contains("94 glyphs named", "em of 20 px", "2 x 1");
        assertThat(report.get("notChecked").toString())
                .contains("baseline-shift", "kerning-lost")
                .doesNotContain("bleed");
        assertThat(json(bleeding.out()).get("findings").findValuesAsString("rule"))
                .contains("bleed");
        assertThat(json(Run.of("check", sound, "--json").succeeded())
                        .get("notChecked")
                        .toString())
                .contains("bleed");
    }

    @Test
    void aBareTexturesFaintLevelsAreFound() throws IOException {
        Pixels texture = StbTexture.pack(TestFonts.SANS, 20, 2, 1, 1, '~').pixels();
        Path faint = save(texture.map(PixelFormat.COVERAGE, argb -> (Argb.alpha(argb) * 64 / 255) << 24));

        assertThat(json(Run.of("check", faint, "--json").out()).get("findings").findValuesAsString("rule"))
                .contains("gray-range");
    }

    private Path save(Pixels picture) throws IOException {
        return SampleSheets.save(picture, Files.createTempFile(folder, "sheet", ".png"));
    }

    private static Run run(String command, Path source, Object[] options, Object... more) {
        return Run.of(Stream.of(new Object[] {command, source}, options, more)
                .flatMap(Stream::of)
                .toArray());
    }

    private Pixels drawn(Path source, String text, Object... options) {
        Path file = folder.resolve("drawn.png");
        Run run = run(
                "render",
                source,
                options,
                "--text",
                text,
                "--box",
                "24x20",
                "--picture",
                "reference",
                "--color",
                "#fff",
                "--background",
                "#000",
                "-o",
                file);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return ImageFile.read(file).pixels();
    }

    private static Pixels onBlack(Pixels coverage) {
        return coverage.map(PixelFormat.RGBA, argb -> Argb.BLACK | (Argb.alpha(argb) * 0x010101));
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }

    private static JsonNode glyph(JsonNode metrics, int codePoint) {
        return metrics.get("glyphs")
                .valueStream()
                .filter(glyph -> glyph.path("codePoint").asInt() == codePoint)
                .findFirst()
                .orElseThrow();
    }

    private static Rect cell(JsonNode metrics, int codePoint) {
        JsonNode glyph = glyph(metrics, codePoint);
        return new Rect(
                glyph.get("x").asInt(),
                glyph.get("y").asInt(),
                glyph.get("blackBoxX").asInt(),
                glyph.get("blackBoxY").asInt());
    }
}
