package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.job.Job;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Corrections on the command line, held against the same source without them. */
class CorrectionsTest {
    private static final List<String> ALL = List.of(
            "--correct-offset=j=1,-2",
            "--correct-advance=U+0020=3",
            "--correct-kerning=AV=-2",
            "--correct-kerning=j,j=4",
            "--correct-tracking=1",
            "--correct-line-height=5",
            "--correct-base=2");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExportHasEachChangeAndNoOther(boolean opened) {
        Path source = source(opened);
        Atlas plain = exported(source, "plain.fnt", List.of());
        Atlas corrected = exported(source, "corrected.fnt", ALL);

        assertThat(corrected.lineHeight()).isEqualTo(plain.lineHeight() + 5);
        assertThat(corrected.base()).isEqualTo(plain.base() + 2);
        assertThat(corrected.glyphs())
                .isEqualTo(plain.glyphs().stream()
                        .map(glyph -> glyph.withMetrics(
                                glyph.xOffset() + (glyph.codePoint() == 'j' ? 1 : 0),
                                glyph.yOffset() + (glyph.codePoint() == 'j' ? 0 : 2),
                                glyph.advance() + (glyph.codePoint() == ' ' ? 4 : 1)))
                        .toList());
        assertThat(corrected.kerning().amount('A', 'V'))
                .isEqualTo(plain.kerning().amount('A', 'V') - 2);
        assertThat(corrected.kerning().amount('j', 'j')).isEqualTo(4);
        assertThat(corrected.kerning().size()).isEqualTo(plain.kerning().size() + 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void metricsAndRenderAgreeWithTheExport(boolean opened) throws IOException {
        Path source = source(opened);
        exported(source, "corrected.fnt", ALL);
        Path export = folder.resolve("corrected.fnt");

        assertThat(rendered(source, ALL))
                .isEqualTo(rendered(export, List.of()))
                .isNotEqualTo(rendered(source, List.of()));
        JsonNode own = metrics(source, ALL);
        JsonNode written = metrics(export, List.of());
        for (String key : List.of("height", "ascent", "descent", "originX", "originY", "cellIncX", "kerning")) {
            assertThat(own.findValues(key)).as(key).isNotEmpty().isEqualTo(written.findValues(key));
        }
    }

    @Test
    void shapedTextMovesAsSimpleTextDoes() throws IOException {
        List<String> pair = List.of("--correct-kerning=A,V=7", "--correct-advance=V=3", "--correct-tracking=1");
        List<String> shaped = List.of("--shaping=shaped");
        int plain = width(rendered(TestFonts.SANS, shaped));
        // The first line, "AV jj", has the pair, a V and five advances.
        assertThat(width(rendered(TestFonts.SANS, joined(shaped, pair)))).isEqualTo(plain + 7 + 3 + 5);
    }

    @Test
    void aProjectKeepsThemAndAnotherSizeGetsTheSamePixels() throws IOException {
        Path project = folder.resolve("title.glyphscope");
        Settings settings = CorrectionSettings.with(
                CorrectionSettings.with(
                        Settings.DEFAULTS.with(FontSettings.SOURCE, Optional.of(TestFonts.SANS)),
                        Correction.Kind.ADVANCE.of(',').by(3)),
                Correction.Kind.KERNING.of(' ', '=').by(-2));
        ProjectFile.write(settings, project, List.of());

        assertThat(ProjectFile.read(project)).isEqualTo(settings);
        Atlas plain = exported(TestFonts.SANS, "plain.fnt", List.of("--size=64"));
        Atlas rebuilt = exported(project, "rebuilt.fnt", List.of("--size=64"));
        assertThat(rebuilt.glyph(',').advance()).isEqualTo(plain.glyph(',').advance() + 3);
        assertThat(rebuilt.kerning().amount(' ', '=')).isEqualTo(-2);
    }

    @Test
    void aVersion1ProjectOpensUnchanged() throws IOException {
        Files.copy(TestFonts.SANS, folder.resolve("font.ttf"));
        Path project = Files.writeString(folder.resolve("old.glyphscope"), """
                {"glyphscope": 1, "source": "font.ttf", "size": 20, "shaping": "shaped", "features": "-liga,kern"}
                """);
        byte[] before = Files.readAllBytes(project);

        assertThat(rendered(project, List.of()))
                .isEqualTo(rendered(TestFonts.SANS, List.of("--size=20", "--shaping=shaped", "--features=-liga,kern")));
        assertThat(CorrectionSettings.corrections(ProjectFile.read(project)).isEmpty())
                .isTrue();
        assertThat(project).hasBinaryContent(before);
    }

    @Test
    void whatIsNotMadeIsReported() {
        Path out = folder.resolve("a.fnt");
        assertThat(run(
                                "atlas",
                                TestFonts.SANS,
                                List.of(
                                        "-o",
                                        out,
                                        "--correct-offset=日=1,1",
                                        "--correct-kerning=A,é=1",
                                        "--correct-base=0.6"))
                        .err()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("offset of '日' does nothing: DejaVu Sans Book lacks '日'"),
                        line -> assertThat(line).contains("base is rounded to +1 px"),
                        line -> assertThat(line).contains("the chosen set lacks 'é'"));
        for (String command : List.of("metrics", "check")) {
            assertThat(run(command, out, List.of("--correct-advance=é=1")).err())
                    .contains("a.fnt lacks 'é'");
        }
        assertThat(run("metrics", out, List.of("--correct-kerning=AV=1", "--no-kerning"))
                        .err())
                .contains("--correct-kerning did nothing");
        assertThat(run(
                                "atlas",
                                TestFonts.SANS,
                                List.of(
                                        "-o",
                                        folder.resolve("b.fnt"),
                                        "--text=سلام",
                                        "--pre-shape",
                                        "--correct-advance=س=1"))
                        .err())
                .contains("Pre-shaped strings are set and wrapped by the font's own metrics");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --correct-offset=j=1        | such as j=1,-2
        --correct-advance=ab=1      | such as f=1
        --correct-advance=U+110000=1 | past the last character
        --correct-kerning=U+0041=1  | such as A,V=-2
        --correct-kerning=AV=x      | is not a number
        --correct-line-height=-38   | leaves nothing of a line that is 38 px tall
        """)
    void badInputIsRefused(String option, String sentence) {
        assertThat(run("metrics", TestFonts.SANS, List.of(option)).refused()).contains(sentence);
    }

    @Test
    void aDistanceFieldKeepsFractions() {
        List<String> field = List.of("--raster=sdf", "--format=json", "--text=A");
        assertThat(exported(TestFonts.SANS, "b.json", joined(field, List.of("--correct-advance=A=0.25")))
                        .glyph('A')
                        .advance())
                .isEqualTo(exported(TestFonts.SANS, "a.json", field).glyph('A').advance() + 0.25);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --correct-offset=e=0,4       | glyph-misplaced  | --correct-offset=e=0,-4
        --correct-advance=m=6        | advance-mismatch | --correct-advance=m=-6
        --correct-tracking=4         | advance-mismatch | --correct-tracking=-4
        --correct-advance=U+0020=-10 | advance-mismatch | --correct-advance=U+0020=10
        --correct-kerning=T,o=5      | kerning-lost     | --correct-kerning=T,o=-5
        """)
    void aCorrectionIsNoFaultOfTheGeneratorAndCanCureOne(String correction, String rule, String cure) {
        assertThat(rules(TestFonts.SANS, correction)).doesNotContain(rule);
        String font = "--font=" + TestFonts.SANS;
        assertThat(rules(source(true), font, correction)).doesNotContain(rule);

        exported(TestFonts.SANS, "faulty.fnt", List.of(correction));
        Path faulty = folder.resolve("faulty.fnt");
        assertThat(rules(faulty, font, "--correct-offset=x=0,5")).contains(rule);
        assertThat(rules(faulty, font, cure, "--correct-offset=x=0,5")).doesNotContain(rule);
    }

    @Test
    void whatAPlayerWouldSeeIsStillFound() {
        assertThat(rules(TestFonts.SANS, "--correct-line-height=-14")).contains("line-height");
        assertThat(run("check", source(true), List.of("--correct-line-height=-14"))
                        .out()
                        .replaceAll("\\s+", " "))
                .contains("the cause is in your corrections");
    }

    @Test
    void aFixedFileHasTheCorrectionsOnce() {
        Atlas plain = exported(TestFonts.SANS, "tight.fnt", List.of("--spacing=0"));
        Path fixed = folder.resolve("fixed.fnt");
        Run run = run("check", folder.resolve("tight.fnt"), List.of("--correct-line-height=-4", "--fix", "-o", fixed));

        assertThat(run.out()).doesNotContain("line-height");
        assertThat(AtlasFile.read(fixed, Job.unwatched()).atlas().lineHeight()).isEqualTo(plain.lineHeight() - 4);
    }

    private Path source(boolean opened) {
        if (opened) {
            exported(TestFonts.SANS, "source.fnt", List.of());
        }
        return opened ? folder.resolve("source.fnt") : TestFonts.SANS;
    }

    private Atlas exported(Path source, String name, List<String> options) {
        run("atlas", source, joined(options, List.of("-o", folder.resolve(name))))
                .succeeded();
        return AtlasFile.read(folder.resolve(name), Job.unwatched()).atlas();
    }

    private byte[] rendered(Path source, List<String> options) throws IOException {
        Path picture = folder.resolve("text.png");
        run("render", source, joined(options, List.of("-o", picture, "--picture=reference", "--text=AV jj\nj")))
                .succeeded();
        return Files.readAllBytes(picture);
    }

    private static int width(byte[] png) {
        return ByteBuffer.wrap(png).getInt(16);
    }

    private static JsonNode metrics(Path source, List<String> options) {
        return JsonMapper.shared()
                .readTree(run("metrics", source, joined(options, List.of("--json")))
                        .succeeded());
    }

    private static List<String> rules(Path source, String... options) {
        return JsonMapper.shared()
                .readTree(run("check", source, joined(List.of(options), List.of("--json")))
                        .out())
                .path("findings")
                .findValuesAsString("rule");
    }

    private static Run run(String command, Path source, List<?> options) {
        return Run.of(
                Stream.concat(Stream.of(command, source), options.stream()).toArray());
    }

    private static List<String> joined(List<String> first, List<?> second) {
        return Stream.concat(first.stream(), second.stream().map(String::valueOf))
                .toList();
    }
}
