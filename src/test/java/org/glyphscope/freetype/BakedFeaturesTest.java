package org.glyphscope.freetype;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.cli.Run;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.feature.FontFeature;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.io.BundledFile;
import org.glyphscope.job.Job;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Substitutions under the characters' own ids, on the command line. */
class BakedFeaturesTest {
    private static final Path INTER = BundledFile.unpacked("fonts/inter/Inter-Regular.otf");
    private static final String DIGITS = "0123456789";

    @TempDir
    Path folder;

    @SystemTest
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Inter.var.ttf           | tnum,zero  | Latn | 0123456789:,AVT
        Inter.var.ttf           | ss01,cv11  | Latn | 3469aTVy.
        NotoSerif-Regular.ttf   | smcp       | Latn | AVTavtoyéf.,
        NotoSerif-Regular.ttf   | onum,pnum  | Latn | 0147.,T
        NotoSansCJK-Regular.ttc | vert       | Hani | 、。「」（）日
        ipam.ttf                | vert       | Hira | 、。「」ーっあ
        """)
    void glyphsAndKerningAreThoseOfHbShape(String name, String features, String script, String text) throws Exception {
        Path font = TestFonts.installed(name);
        List<String> characters =
                text.codePoints().mapToObj(Character::toString).toList();
        List<String> pairs = characters.stream()
                .flatMap(left -> characters.stream().map(left::concat))
                .toList();
        String[] options = {"--script=" + script, "--features=-liga,-clig,-calt," + features};
        List<List<HbShape.Glyph>> alone = HbShape.shape(font, characters, options);
        List<List<HbShape.Glyph>> together = HbShape.shape(font, pairs, options);
        assertThat(alone).isNotEqualTo(HbShape.shape(font, characters, options[0]));

        try (FontEngine engine = new FontEngine()) {
            Font baked = engine.open(FontKey.of(font)).withFeatures(List.of(features.split(",", -1)));
            assertThat(text.codePoints().map(baked::glyphIndex))
                    .containsExactlyElementsOf(
                            alone.stream().map(run -> run.getFirst().g()).toList());
            Kerning kerning =
                    baked.scaled(Rendering.gray(100)).kerning(text.codePoints().toArray(), Job.unwatched());
            for (int i = 0; i < pairs.size(); i++) {
                int units = advance(together.get(i))
                        - advance(alone.get(i / characters.size()))
                        - advance(alone.get(i % characters.size()));
                assertThat(kerning.amount(pairs.get(i).charAt(0), pairs.get(i).charAt(1)))
                        .as(pairs.get(i))
                        .isEqualTo(units * 100.0 / baked.info().unitsPerEm());
            }
        }
    }

    @Test
    void anExportHoldsTheGlyphsThatShapingDraws() throws IOException {
        Path export = folder.resolve("hud.fnt");
        Run.of("atlas", INTER, "--features", "tnum,zero", "-o", export).succeeded();

        for (String digit : List.of("0", "1")) {
            assertThat(ink(export, digit))
                    .isEqualTo(ink(INTER, digit, "--shaping=shaped", "--features=tnum,zero"))
                    .isNotEqualTo(ink(INTER, digit));
        }
        assertThat(advances(export)).hasSize(1);
    }

    @Test
    void digitsAreMadeOneWidthInAFontWithoutTabularFigures() throws IOException {
        Path font = narrowOne();
        Run run = Run.of("metrics", font, "--features", "tnum", "--text", "1", "--json");

        assertThat(run.err()).contains("has no tabular figures").contains("an advance of 20 px");
        JsonNode one = JsonMapper.shared().readTree(run.out()).at("/glyphs/0");
        JsonNode own = metrics(font, "--text=1").at("/glyphs/0");
        assertThat(own.get("cellIncX").asInt()).isEqualTo(12);
        assertThat(one.get("cellIncX").asInt()).isEqualTo(20);
        assertThat(one.get("originX").asInt()).isEqualTo(own.get("originX").asInt() + 4);
    }

    @Test
    void theNoteOnProportionalDigitsIsFixedByTnum() throws IOException {
        for (Path font : List.of(INTER, narrowOne())) {
            try (Inspector inspector = new Inspector()) {
                Settings settings = Settings.DEFAULTS
                        .with(FontSettings.SOURCE, Optional.of(font))
                        .with(CorrectionSettings.FEATURES, Optional.of(List.of("salt")));
                Finding note = inspector
                        .inspect(settings, Job.unwatched())
                        .get(CheckStages.DIAGNOSIS)
                        .of(Rule.PROPORTIONAL_DIGITS)
                        .orElseThrow();
                Settings fixed = Fixes.applied(settings, note);

                assertThat(CorrectionSettings.features(fixed)).as(note.advice()).containsExactly("salt", "tnum");
                assertThat(inspector
                                .inspect(fixed, Job.unwatched())
                                .get(CheckStages.DIAGNOSIS)
                                .of(Rule.PROPORTIONAL_DIGITS))
                        .isEmpty();
            }
        }
    }

    @Test
    void whatIsNotBakedIsReported() {
        assertThat(Run.of("metrics", TestFonts.SANS, "--features", "smcp,dlig,salt")
                        .err()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("has no feature 'smcp'")
                                .contains("salt"),
                        line -> assertThat(line).contains("'dlig'").contains("only to shaped text"));
        assertThat(Run.of("metrics", TestFonts.SANS, "--features", "tnum=x=").refused())
                .contains("not an OpenType feature switch");
    }

    @Test
    void aLaterSwitchTurnsAFeatureOffAgain() {
        assertThat(advances(INTER, "--features=tnum,-tnum", "--shaping=shaped")).hasSizeGreaterThan(1);
    }

    @Test
    void aFontListsItsFeaturesByName() {
        try (FontEngine engine = new FontEngine()) {
            assertThat(engine.open(FontKey.of(INTER)).features())
                    .contains(
                            new FontFeature("tnum", "Tabular figures", true),
                            new FontFeature("ss01", "Open digits", true),
                            new FontFeature("kern", "kern", false));
        }
    }

    /** DejaVu Sans, which has no tnum, with a 1 that is 12 px wide at 32 px. */
    private Path narrowOne() throws IOException {
        return new EditedFont(TestFonts.SANS).withAdvance(20, 768).save(folder.resolve("narrow.ttf"));
    }

    private static int advance(List<HbShape.Glyph> run) {
        return run.stream().mapToInt(HbShape.Glyph::ax).sum();
    }

    private byte[] ink(Path source, String text, String... options) throws IOException {
        Path picture = folder.resolve("text.png");
        Run.of(Stream.concat(
                                Stream.of(
                                        "render",
                                        source,
                                        "--text",
                                        text,
                                        "--box=40x40",
                                        "--picture=reference",
                                        "-o",
                                        picture),
                                Stream.of(options))
                        .toArray())
                .succeeded();
        return Files.readAllBytes(picture);
    }

    private static Set<JsonNode> advances(Path source, String... options) {
        return Set.copyOf(metrics(
                        source,
                        Stream.concat(Stream.of(options), Stream.of("--text=" + DIGITS))
                                .toArray(String[]::new))
                .findValues("cellIncX"));
    }

    private static JsonNode metrics(Path source, String... options) {
        return JsonMapper.shared()
                .readTree(Run.of(Stream.concat(Stream.of("metrics", source, "--json"), Stream.of(options))
                                .toArray())
                        .succeeded());
    }
}
