package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.glyphscope.TestFonts;
import org.glyphscope.check.Fault;
import org.glyphscope.check.Specimen;
import org.glyphscope.settings.FontSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void aSoundAtlasExitsWithZeroAndSaysWhatWasNotChecked() {
        assertThat(Run.of("check", atlas("sound")).succeeded())
                .contains(
                        "No findings",
                        "Loads in libGDX",
                        "Not checked: bring a screenshot",
                        "the source font (--font)");
    }

    @Test
    void jsonHasTheContractsKeysForSeveralFiles() {
        Path low = atlas("low", Fault.SITS_LOW);
        Run run = Run.of("check", atlas("sound"), low, "--json");

        JsonNode json = JsonMapper.shared().readTree(run.out());
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(json.get("findings")).singleElement().satisfies(finding -> {
            assertThat(finding.get("source").asString()).isEqualTo(low.toString());
            assertThat(finding.get("rule").asString()).isEqualTo("baseline-shift");
            assertThat(finding.get("severity").asString()).isEqualTo("warning");
            assertThat(finding.get("message").asString()).contains("3 px below");
            assertThat(finding.get("fix").asString()).contains("yoffset");
            assertThat(finding.get("glyphs").valueStream().map(JsonNode::asInt)).contains((int) 'H');
            assertThat(finding.at("/measured/shift").asInt()).isEqualTo(3);
        });
        assertThat(json.get("notChecked").findValuesAsString("rule")).contains("kerning-lost");
        assertThat(json.at("/sources/1/engines")).hasSize(8);
    }

    @Test
    void anIgnoredRuleIsNotCheckedAndDoesNotFail() {
        Path file = atlas("short", Fault.SHORT_COUNT);

        assertThat(Run.of("check", file, "--target", "raylib").out()).contains("warning count-mismatch, line 4");
        assertThat(Run.of("check", file, "--ignore", "count-mismatch", "--fail-on", "note", "--json")
                        .succeeded())
                .containsPattern("count-mismatch.{3}reason.{3}ignored");
        assertThat(Run.of("check", file, "--ignore", "counts").refused()).contains("'counts' is not one of");
    }

    @Test
    void anEnginesVerdictCountsOnlyWhenItIsTheTarget() {
        Path file = atlas("unmarked", Fault.NOT_MARKED_UNICODE);

        assertThat(Run.of("check", file).succeeded()).containsPattern("LÖVE +refuses");
        assertThat(Run.of("check", file, "--target", "love").exitCode()).isEqualTo(1);
    }

    @Test
    void everyLocalisationIsCoveredHoweverLong() throws IOException {
        Path english = Files.writeString(folder.resolve("en.txt"), "A line of text.\n".repeat(70_000) + "ß");
        Path german = Files.writeString(folder.resolve("de.json"), "{\"size\": \"Gr\\u00f6sse\"}");

        Run run = Run.of("check", atlas("sound"), "--text-file", english, "--text-file", german);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("error missing-glyph", "ß U+00DF and ö U+00F6");
    }

    @Test
    void fixWritesANewFileAndChecksIt() throws IOException {
        Path file = atlas("faulty", Fault.NO_GUTTER, Fault.SITS_LOW);
        byte[] original = Files.readAllBytes(file);
        Path fixed = folder.resolve("out/fixed.fnt");

        assertThat(Run.of("check", file, "--fix", "-o", fixed).succeeded())
                .contains("No findings", "fixed: Move the glyphs 3 px up", "fixed: Repack with gutters");
        assertThat(Run.of("check", fixed).succeeded()).contains("No findings");
        assertThat(Run.of("check", file, "--fix", "-o", file).refused()).contains("never overwritten");
        assertThat(Run.of("check", file, "--report", file).refused()).contains("never overwritten");
        assertThat(Run.of("check", file, "--fix").refused()).contains("-o FILE");
        assertThat(file).hasBinaryContent(original);
    }

    @Test
    void fixChangesTheFormatForAnEngineThatReadsOnlyAnother() {
        Path fixed = folder.resolve("phaser.fnt");

        Run.of("check", atlas("sound"), "--target", "phaser", "--fix", "-o", fixed)
                .succeeded();

        assertThat(fixed).content().contains("<font>");
    }

    @Test
    void fixLeavesTheDrawStateToTheUser() {
        Run run = Run.of("check", atlas("sound"), "--offset", "0.5,0", "--fix", "-o", folder.resolve("same.fnt"));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("warning fractional-position", "--offset 1,0");
    }

    @Test
    void anUnreadableFileDoesNotHideTheOthers() throws IOException {
        Run run = Run.of("check", Files.writeString(folder.resolve("junk.fnt"), "junk"), atlas("low", Fault.SITS_LOW));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("junk.fnt");
        assertThat(run.out()).contains("baseline-shift");
    }

    @Test
    void theReportHoldsItsPicturesAndKeepsNamesAsText() throws Exception {
        Path hostile = atlas("hostile");
        Files.writeString(hostile, Files.readString(hostile).replace("specimen_0", "<script>a&b</script>"));
        Path report = folder.resolve("report.html");

        Run.of("check", atlas("tight", Fault.NO_GUTTER), hostile, "--report", report);

        Document page =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(page.getElementsByTagName("script").getLength()).isZero();
        assertThat(page.getDocumentElement().getTextContent())
                .contains("<script>a&b</script>.png", "Neighbours bleed in");
        NodeList images = page.getElementsByTagName("img");
        assertThat(IntStream.range(0, images.getLength()).mapToObj(i -> ((Element) images.item(i)).getAttribute("src")))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allSatisfy(source -> {
                    byte[] png = Base64.getDecoder().decode(source.substring("data:image/png;base64,".length()));
                    assertThat(ImageIO.read(new ByteArrayInputStream(png)).getWidth())
                            .isGreaterThan(100);
                });
    }

    private Path atlas(String name, Fault... faults) {
        Specimen specimen = new Specimen(TestFonts.SANS, 20, folder.resolve(name));
        Stream.of(faults).forEach(fault -> fault.plantIn(specimen));
        return specimen.save().get(FontSettings.SOURCE).orElseThrow();
    }
}
