package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** DejaVu Sans at 64 px has a line of 60 + 16 pixels, capitals of 47, and stems of about 6. */
class StyleTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int COIN = 0xE000;
    private static final int CAPITALS = 47;
    private static final String GOLD = "--fill #fff6c0,#ffd23e,#d9820b --edge 3 --edge-color #3a1d00 --shadow 0,4,4";

    @TempDir
    Path folder;

    @Test
    void aGradientRunsFromTheCapitalsToTheBaselineAlikeInEveryGlyph() {
        Atlas atlas = export("--fill #f00,#00f --text Hxp_国l --fallback " + TestFonts.CJK.getFileName());

        for (AtlasGlyph glyph : atlas.glyphs()) {
            Pixels image = image(atlas, glyph.codePoint());
            for (int y = 0; y < image.height(); y++) {
                double aboveBaseline = atlas.base() - glyph.yOffset() - y - 0.5;
                int red = (int) Math.round(255 * Math.clamp(aboveBaseline / CAPITALS, 0, 1));
                for (int x = 0; x < image.width(); x++) {
                    if (image.alpha(x, y) > 128) {
                        assertThat(Argb.difference(image.argb(x, y), Argb.of(image.alpha(x, y), red, 0, 255 - red)))
                                .as("%s at %d, %d", glyph.quoted(), x, y)
                                .isLessThanOrEqualTo(2);
                    }
                }
            }
        }
        assertThat(atlas.glyphs()).hasSize(6);
    }

    @Test
    void aStyleMovesNoInkOfTheFillAndNoMetricOfTheLine() {
        Atlas plain = export("--text AVj");
        Atlas styled =
                export("--text AVj --fill #0f0 --edge 2.5 --edge-color #f00 --shadow -5,7,3 --shadow-color #00f");

        assertThat(styled.base()).isEqualTo(plain.base());
        assertThat(styled.lineHeight()).isEqualTo(plain.lineHeight());
        assertThat(styled.kerning().pairs()).isEqualTo(plain.kerning().pairs());
        for (AtlasGlyph bare : plain.glyphs()) {
            AtlasGlyph dressed = styled.glyph(bare.codePoint());
            Pixels coverage = image(plain, bare.codePoint());
            Pixels green = image(styled, bare.codePoint())
                    .crop(coverage.bounds().moved((int) (bare.xOffset() - dressed.xOffset()), (int)
                            (bare.yOffset() - dressed.yOffset())))
                    .map(PixelFormat.COVERAGE, argb -> Argb.green(Argb.premultiplied(argb)) << 24);
            assertThat(dressed.advance()).isEqualTo(bare.advance());
            assertThat(largestDifference(green, coverage)).isLessThanOrEqualTo(1);
        }
    }

    @Test
    void theEdgesColourIsInTheExportAndATransparentFillLeavesLettersHollow() {
        Pixels edged = image(export("--text l --edge 3 --edge-color #00f"), 'l');
        Pixels hollow = image(export("--text l --edge 3 --edge-color #00f --fill #0000"), 'l');

        assertThat(List.of(edged.argb(1, 20), edged.argb(6, 20))).containsExactly(BLUE, Argb.WHITE);
        assertThat(hollow.argb(1, 20)).isEqualTo(BLUE);
        assertThat(hollow.alpha(6, 20)).isZero();
    }

    @Test
    void aBlackEdgeAloneIsStillDeclaredAsBmFontsOutline() {
        assertThat(export("--text l --edge 3").hasEdge()).isTrue();
        assertThat(folder.resolve("font.fnt")).content().contains("outline=3", "alphaChnl=1 redChnl=0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--edge 2",
                "--edge 2 --edge-color #0f08",
                "--raster mono --fill #f80 --shadow 1,1",
                "--edge 1 --image A=coin.png",
                GOLD
            })
    void theExportDrawsAsTheFontDoesUnderATintAndAFilter(String style) throws IOException {
        picture("coin.png", 20, 20);
        export(style);
        String drawing = "--text WAVy --color #fc8 --background #468 --scale 1.5 --picture reference";

        Pixels fromFont = render(TestFonts.SANS, "--size 64 " + style + " " + drawing);

        assertThat(largestDifference(render(folder.resolve("font.fnt"), drawing), fromFont))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void theColourUnderTransparentTexelsIsThatOfTheInkBesideThem() {
        export("--text H --fill #f00 --padding 2");
        Pixels page = ImageFile.read(folder.resolve("font_0.png")).pixels();
        Rect ink = page.inkBounds(0);

        assertThat(page.argb(ink.x() - 1, ink.y() + 9)).isEqualTo(0x00FF0000);
        assertThat(page.argb(ink.x() + 1, ink.bottom())).isEqualTo(0x00FF0000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                GOLD,
                GOLD + " --image U+E000=coin.png",
                "--image U+E000=coin.png",
                "--fill #200,#f00",
                "--fill #fff,#000 --edge 2 --edge-color #fff",
                "--fill #000 --edge 4 --edge-color #fff --shadow 5,5",
                "--fill #0000 --edge 2 --edge-color #fc0",
                "--shadow 4,4",
                "--shadow 3,5 --shadow-color #f00",
                "--fill #000 --shadow 0,5 --shadow-color #fff",
                "--shadow 0,0,10 --shadow-color #0ff",
                "--shadow 0,0,10 --shadow-color #fff",
                "--fill #f00 --shadow -6,-6,2 --shadow-color #000",
                "--raster mono --fill #f80,#f00 --edge 1 --shadow 2,2"
            })
    void neitherAStyledFontNorItsExportHasAnErrorOrAWarning(String style) throws IOException {
        picture("coin.png", 50, 50);
        export(style);

        List<Run> checks = List.of(
                run("check", TestFonts.SANS, "--size 64 " + style),
                Run.of("check", folder.resolve("font.fnt")),
                Run.of("check", folder.resolve("font.fnt"), "--font", TestFonts.SANS));

        assertThat(checks)
                .allSatisfy(check -> assertThat(check.exitCode())
                        .as(check.out() + check.err())
                        .isZero());
    }

    @Test
    void aPictureKeepsItsPixelsIsCentredOnTheCapitalsAndJoinsAnySet() throws IOException {
        Pixels picture = picture("coin, small.png", 30, 21);

        Run.of(
                        "atlas",
                        TestFonts.SANS,
                        "-o",
                        folder.resolve("font.fnt"),
                        "--size",
                        64,
                        "--text",
                        "H",
                        "--fill",
                        "#00f",
                        "--shadow",
                        "2,2",
                        "--image",
                        "U+E000=" + folder.resolve("coin, small.png"))
                .succeeded();

        Atlas atlas = exported();
        AtlasGlyph coin = atlas.glyph(COIN);
        assertThat(image(atlas, COIN).sameAs(picture)).isTrue();
        assertThat(atlas.base() - coin.yOffset() - coin.height() / 2).isEqualTo(CAPITALS / 2.0);
        assertThat(coin.advance() - coin.width()).isPositive().isEqualTo(2 * coin.xOffset());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | 200 |                      | 128 | 64 | -9
            76  | 76  |                      | 76  | 76 | -15
            8   | 8   | ,height=24,bottom=0  | 24  | 24 | 0
            8   | 10  | ,BOTTOM=-3,height=15 | 12  | 15 | -3
            """)
    void aPictureIsSizedToTheLineUnlessToldOtherwise(
            int width, int height, String options, int wide, int high, int bottom) throws IOException {
        picture("coin.png", width, height);

        Atlas atlas = export("--text $ --image $=coin.png" + Objects.toString(options, ""));

        AtlasGlyph glyph = atlas.glyph('$');
        assertThat(image(atlas, '$').bounds()).isEqualTo(new Rect(0, 0, wide, high));
        assertThat(image(atlas, '$').argb(wide - 1, high - 1)).isEqualTo(GREEN);
        assertThat(atlas.base() - glyph.yOffset() - high).isEqualTo(bottom);
    }

    @Test
    void aGrayPictureIsOpaque() throws IOException {
        BufferedImage gray = new BufferedImage(4, 4, BufferedImage.TYPE_BYTE_GRAY);
        gray.getRaster().setSample(1, 1, 0, 0x60);
        ImageIO.write(gray, "png", folder.resolve("coin.png").toFile());

        Pixels image = image(export("--image U+E000=coin.png"), COIN);

        assertThat(List.of(image.argb(0, 0), image.argb(1, 1))).containsExactly(Argb.BLACK, 0xFF606060);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--scale 1", "--shaping shaped", "--compare font --scale 2"})
    void everyWayOfDrawingKeepsAPicture(String how) throws IOException {
        picture("coin.png", 20, 20);

        for (String character : List.of("\uE000", "$")) {
            Pixels drawn = render(
                    TestFonts.SANS,
                    "--text H" + character + " --image " + character + "=coin.png --picture reference " + how);

            assertThat(drawn.map(PixelFormat.COVERAGE, argb -> argb == GREEN ? Argb.WHITE : 0)
                            .inkBounds(0)
                            .width())
                    .as(character)
                    .isEqualTo(how.endsWith("2") ? 40 : 20);
        }
    }

    @Test
    void aProjectMovesWithItsPictures() throws IOException {
        picture("coin.png", 20, 20);
        Settings settings = Settings.DEFAULTS
                .withWords(FontSettings.IMAGE, List.of("$=" + folder.resolve("coin.png") + ",height=40"))
                .withWords(FontSettings.FILL, List.of("#f00,#00f"))
                .withWords(FontSettings.SHADOW, List.of("1,2,3"));
        Path project = folder.resolve("title.glyphscope");

        ProjectFile.write(settings, project, List.of());

        assertThat(project).content().contains("\"U+0024=coin.png,height=40\"");
        assertThat(ProjectFile.read(project)).isEqualTo(settings);
    }

    @Test
    void noOutputReplacesAPicture() throws IOException {
        Pixels picture = picture("font_0.png", 20, 20);

        run("atlas", TestFonts.SANS, "--image U+E000=font_0.png", "-o", folder.resolve("font.fnt"));

        assertThat(ImageFile.read(folder.resolve("font_0.png")).pixels().sameAs(picture))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --raster msdf --fill #f00       | A distance field holds no colours, so it cannot take a fill
            --raster sdf --image A=coin.png | it cannot take a picture
            --raster lcd --shadow 1,1       | it cannot take a shadow
            --fill #f00,,#00f               | --fill: '' is not a CSS hex colour
            --shadow 2                      | --shadow: '2' is not an offset
            --shadow 2,2,-1                 | '-1' is not a number from 0 to 128
            --image U+E000                  | is not a character and its picture
            --image U+D800=coin.png         | 'U+D800' is not one visible character
            --image A=coin.png,height=0     | '0' is not a number from 1
            --image A=none.png              | none.png: there is no such file
            """)
    void whatCannotBeBakedIsRefusedWithItsReason(String style, String reason) throws IOException {
        picture("coin.png", 20, 20);

        assertThat(run("atlas", TestFonts.SANS, style, "-o", folder.resolve("font.fnt"))
                        .refused())
                .contains(reason);
        assertThat(folder.resolve("font.fnt")).doesNotExist();
    }

    @Test
    void aDistanceFieldIsDrawnWithTheEdgeAndShadowThatABitmapBakes() {
        String style =
                " --size 64 --text l --hinting none --edge 3 --edge-color #f00 --shadow 20,0 --shadow-color #00f --box 60x76 --picture reference";

        Pixels field = render(TestFonts.SANS, "--raster sdf --range 8" + style);
        Pixels baked = render(TestFonts.SANS, "--raster gray" + style);

        assertThat(List.of(field.argb(4, 30), field.argb(8, 30), field.argb(24, 30)))
                .containsExactly(RED, Argb.WHITE, BLUE);
        Rect middleRow = new Rect(0, 30, 60, 1);
        assertThat(largestDifference(field.crop(middleRow), baked.crop(middleRow)))
                .isLessThanOrEqualTo(12);
    }

    @Test
    void anEdgeThatTheRangeCannotHoldStopsShortOfTheQuadAndIsReported() {
        Run run = run(
                "render",
                TestFonts.SANS,
                "--raster sdf --text L --edge 9 --edge-color #f00 --picture reference",
                "-o",
                folder.resolve("l.png"));

        assertThat(run.err()).contains("need a distance range of 19 px, and it has 4 px");
        assertThat(ImageFile.read(folder.resolve("l.png")).pixels().argb(15, 10))
                .isEqualTo(Argb.BLACK);
    }

    /** Green, with one red pixel. */
    private Pixels picture(String name, int width, int height) throws IOException {
        Pixels picture = Pixels.filled(width, height, GREEN);
        picture.setArgb(1, 1, RED);
        Files.write(folder.resolve(name), Png.encode(picture));
        return picture;
    }

    private Atlas export(String options) {
        run("atlas", TestFonts.SANS, "--size 64 " + options, "-o", folder.resolve("font.fnt"))
                .succeeded();
        return exported();
    }

    private Atlas exported() {
        return AtlasFile.read(folder.resolve("font.fnt"), Job.unwatched()).atlas();
    }

    private Pixels render(Path source, String options) {
        Run run = run("render", source, options, "-o", folder.resolve("drawn.png"));
        assertThat(run.exitCode()).as(run.err()).isZero();
        return ImageFile.read(folder.resolve("drawn.png")).pixels();
    }

    /** Files get their folders only after the options are split, since a folder's name may have spaces. */
    private Run run(String command, Path source, String options, Object... more) {
        Stream<Object> words = Stream.of(options.split(" ", -1))
                .map(word -> word.endsWith(".ttf")
                        ? TestFonts.unpacked(word)
                        : word.replaceFirst("=(?=\\w+\\.png)", Matcher.quoteReplacement("=" + folder + "/")));
        return Run.of(Stream.concat(Stream.concat(Stream.of(command, source), words), Stream.of(more))
                .toArray());
    }

    private static Pixels image(Atlas atlas, int codePoint) {
        return GlyphImages.cutFrom(atlas).alone(atlas.numberOf(codePoint));
    }

    private static int largestDifference(Pixels one, Pixels other) {
        assertThat(one.bounds()).isEqualTo(other.bounds());
        return IntStream.range(0, one.width() * one.height())
                .map(i -> Argb.difference(
                        one.argb(i % one.width(), i / one.width()), other.argb(i % one.width(), i / one.width())))
                .max()
                .orElseThrow();
    }
}
