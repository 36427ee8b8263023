package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.font.Kerning;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtlasCommandTest {
    @TempDir
    Path folder;

    @Test
    void aFontGivesAsciiWithItsKerning() {
        assertThat(atlas(TestFonts.SANS, "ui.fnt").succeeded()).contains("95 glyphs and 220 kerning pairs on 1 page");

        assertThat(opened("ui.fnt").kerning().amount('A', 'V')).isEqualTo(-2);
    }

    @Test
    void theDefaultPageIsAPaletteThatDecodesAsTheRgbaOne() throws IOException {
        atlas(TestFonts.SANS, "default.fnt").succeeded();
        atlas(TestFonts.SANS, "rgba.fnt", "--page-format", "rgba").succeeded();

        BufferedImage palette = ImageIO.read(folder.resolve("default_0.png").toFile());
        BufferedImage rgba = ImageIO.read(folder.resolve("rgba_0.png").toFile());

        assertThat(palette.getColorModel().getPixelSize()).isEqualTo(8);
        assertThat(rgba.getColorModel().getPixelSize()).isEqualTo(32);
        assertThat(palette.getRGB(0, 0, 256, 256, null, 0, 256)).isEqualTo(rgba.getRGB(0, 0, 256, 256, null, 0, 256));
        assertThat(folder.resolve("default.fnt"))
                .hasContent(Files.readString(folder.resolve("rgba.fnt")).replace("rgba_0", "default_0"));
    }

    @Test
    void bothLayoutsAreShownSideBySide() {
        assertThat(atlas(TestFonts.SANS, "ui.fnt", "--layouts").succeeded())
                .containsPattern("tight +1 page of 256 x 256 .* 256 KiB")
                .containsPattern("rows +1 page of 512 x 256 .* 512 KiB");
    }

    @Test
    void theSampleIsTheSetUnlessOneIsGiven() {
        atlas(TestFonts.SANS, "a.fnt", "--text", "@b--help").succeeded();
        assertThat(atlas(TestFonts.SANS, "b.fnt", "--text", "xyz", "--charset", "U+41")
                        .err())
                .contains("--text did nothing");

        assertThat(opened("a.fnt").codePoints()).containsExactly('-', '@', 'b', 'e', 'h', 'l', 'p');
        assertThat(opened("b.fnt").codePoints()).containsExactly('A');
    }

    @Test
    void setsThatAreGivenTwiceBothCount() {
        atlas(TestFonts.SANS, "a.fnt", "--charset", "U+41", "--charset", "U+42").succeeded();

        assertThat(opened("a.fnt").codePoints()).containsExactly('A', 'B');
    }

    @Test
    void aFileThatAnOptionNamesIsSafeEvenWhenItIsNotRead() throws IOException {
        Path strings = Files.writeString(folder.resolve("ja.json"), "{}");

        assertThat(atlas(TestFonts.SANS, "ja.json", "--charset", "ascii", "--text-file", strings)
                        .refused())
                .contains("is an input");
        assertThat(strings).hasContent("{}");
    }

    @Test
    void aRefusalIsOneLineWhateverItQuotes() {
        assertThat(atlas(TestFonts.SANS, "ui.fnt", "--layout", "a\n\033[2J").refused())
                .contains("'a  [2J'");
    }

    @Test
    void whatNoFontHasIsListed() throws IOException {
        Path strings = Files.writeString(folder.resolve("ja.json"), "{\"a\": \"A\\u6f22\\udbff\\udffd\"}");

        Run run = atlas(TestFonts.SANS, "ja.fnt", "--charset-file", strings, "--fallback", TestFonts.CJK);

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("1 character", "U+10FFFD");
        assertThat(opened("ja.fnt").codePoints()).containsExactly('A', '漢');
    }

    @Test
    void anOpenedAtlasIsConvertedOrCutDown() {
        atlas(TestFonts.SANS, "whole.fnt").succeeded();

        atlas(folder.resolve("whole.fnt"), "copy.xml").succeeded();
        atlas(folder.resolve("whole.fnt"), "part.fnt", "--text", "AV").succeeded();

        assertThat(opened("copy.xml").glyphs()).isEqualTo(opened("whole.fnt").glyphs());
        assertThat(opened("part.fnt").kerning().pairs())
                .extracting(Kerning.Pair::first)
                .containsOnly((int) 'A', (int) 'V');
        assertThat(opened("part.fnt").pages().getFirst().width()).isLessThanOrEqualTo(64);
    }

    @Test
    void aProjectIsASourceAndOptionsGoOverIt() throws IOException {
        Files.copy(TestFonts.MONO, folder.resolve("mono.ttf"));
        Path project = Files.writeString(
                folder.resolve("p.json"),
                "{\"glyphscope\": 1, \"source\": \"mono.ttf\", \"cell-height\": 50, \"charset\": \"48-57\"}");

        atlas(project, "digits.fnt", "--size", "20").succeeded();

        assertThat(opened("digits.fnt").glyphs()).hasSize(10).allMatch(glyph -> glyph.advance() == 12);
        assertThat(atlas(project, "p.json").refused()).contains("never overwritten");
    }

    @Test
    void noOutputOverwritesAnInput() {
        atlas(TestFonts.SANS, "ui.fnt").succeeded();

        assertThat(atlas(folder.resolve("ui.fnt"), "ui.fnt").refused()).contains("never overwritten");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size 0                      | --size: '0' is not a number from 1 to 2048
            --size 12 --cell-height 12    | not both
            --size 200 --page-size 64     | larger than the 64 x 64 page
            --size 2048 --charset all     | the limit is
            --page-size 32 --charset all --size 12 | the limit is 256
            --glyphs 60000                | no glyph 60000
            --charset U+10FFFD            | nothing to write
            --raster plaid                | is not one of auto, gray
            --face 3                      | face
            --colour red                  | Unknown option
            """)
    void anImpossibleOptionIsRefusedAndNothingIsWritten(String options, String cause) {
        assertThat(atlas(TestFonts.SANS, "x.fnt", (Object[]) options.split(" ", -1))
                        .refused())
                .contains(cause);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aBadSourceIsNamed() throws IOException {
        assertThat(atlas("No Such Family", "x.fnt").refused())
                .contains("no file or installed font named 'No Such Family'");
        assertThat(atlas(Files.createFile(folder.resolve("empty.ttf")), "x.fnt").refused())
                .contains("empty.ttf");
        assertThat(atlas(folder, "x.fnt").refused()).contains("not a file");
    }

    @Test
    void theBytesDoNotDependOnTheThreadCount() throws IOException, InterruptedException {
        for (String cores : List.of("1", "5")) {
            Process process = Run.inOwnJvm(
                    List.of("-XX:ActiveProcessorCount=" + cores),
                    "atlas",
                    TestFonts.SANS,
                    "--charset",
                    "U+20-U+52F",
                    "--page-size",
                    "512",
                    "-o",
                    folder.resolve(cores + "/a.fnt"));
            assertThat(process.waitFor()).isZero();
        }

        try (Stream<Path> files = Files.list(folder.resolve("1"))) {
            assertThat(files)
                    .hasSizeGreaterThan(2)
                    .allSatisfy(file -> assertThat(file)
                            .hasSameBinaryContentAs(folder.resolve("5").resolve(file.getFileName())));
        }
    }

    @Test
    @SystemTest
    void allOfNotoSansCjkExports() {
        atlas(TestFonts.installed("NotoSansCJK-Regular.ttc"), "cjk.fnt", "--charset", "all", "--page-format", "gray")
                .succeeded();

        int[] codePoints = opened("cjk.fnt").codePoints();
        assertThat(codePoints).hasSize(44_810);
        assertThat(Arrays.stream(codePoints).filter(Character::isSupplementaryCodePoint))
                .hasSize(2590);
    }

    private Run atlas(Object source, String output, Object... options) {
        return Run.of(Stream.concat(Stream.of("atlas", source, "-o", folder.resolve(output)), Stream.of(options))
                .toArray());
    }

    private Atlas opened(String name) {
        return AtlasFile.read(folder.resolve(name), Job.unwatched()).atlas();
    }
}
