package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.engine.Engine;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.report.FindingPictures;
import org.glyphscope.report.IllustratedFinding;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Settings;
import org.glyphscope.words.Words;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules about a draw state that is typed in, on a font and on its export. */
class DrawStateRulesTest {
    @TempDir
    static Path folder;

    @AutoClose
    private static final Checks CHECKS = new Checks();

    private static final Map<String, Path> SOURCES = new HashMap<>();

    @BeforeAll
    static void makeAtlases() {
        SOURCES.put("font", TestFonts.SANS);
        export("atlas");
        export("pixels", "--raster", "mono");
        export("field", "--raster", "sdf", "--range", "8");
        export("odd", "--page-size", "500", "--spacing", "6");
        export("padded", "--padding", "1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            font   | size=24 scale=1.25 offset=0.5,0 | MAGNIFIED | Build it at 30 px
            atlas  | scale=4                    | MAGNIFIED      | Draw at 4x through the nearest filter
            atlas  | scale=1.25 font=SANS       | MAGNIFIED      | Build it at 30 px
            pixels | scale=3 font=SANS          | MAGNIFIED      | Draw at 3x through the nearest filter
            font   | size=30 scale=0.4          | MINIFIED       | Build it at 12 px
            atlas  | scale=0.4                  | MINIFIED       | Use mipmaps
            atlas  | scale=0.4 filter=nearest   | MINIFIED       | Use mipmaps
            atlas  | scale=1.75 filter=nearest  | UNEVEN_SCALE   | Draw at 2x
            field  | scale=1.5 filter=nearest   | UNEVEN_SCALE   | Use the linear filter
            atlas  | scale=1.333,1              | STRETCHED      | Draw at 1x on both axes
            field  | scale=2,3                  | STRETCHED      | Draw at 3x on both axes
            field  | field-as-srgb=true         | FIELD_IN_SRGB  | Read the field as linear
            font   | alpha-multiplied=twice     | ALPHA_MISMATCH | Multiply by alpha once
            atlas  | alpha-multiplied=in-layer  | ALPHA_MISMATCH | Multiply by alpha once
            atlas  | alpha-multiplied=never     | ALPHA_MISMATCH | Multiply by alpha once
            atlas  | letter-spacing=0.5         | FRACTIONAL_POSITION | Snap to whole pixels
            odd    | filter=mipmap scale=0.4 target=cocos2d | NPOT_PAGE | Use sides that are powers of two
            """)
    void aFaultHasOneCauseAndAFixThatEndsIt(String source, String options, Rule rule, String fix) {
        Settings settings = settings(source, options);
        Diagnosis diagnosis = CHECKS.diagnose(settings);

        assertThat(Checks.failing(diagnosis)).containsExactly(rule);
        Finding finding = diagnosis.of(rule).orElseThrow();
        assertThat(finding.fix())
                .as(finding.advice())
                .isNotNull()
                .extracting(Fix::title)
                .isEqualTo(fix);
        assertThat(Checks.failing(CHECKS.diagnose(Fixes.applied(settings, finding))))
                .isEmpty();
        IllustratedFinding pictures = FindingPictures.of(CHECKS.inspect(settings), finding);
        assertThat(pictures.symptoms()).hasSize(2);
        if (rule != Rule.NPOT_PAGE) {
            assertThat(pictures.before().picture().sameAs(pictures.after().picture()))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            atlas | scale=3 filter=nearest
            atlas | scale=0.5
            atlas | offset=0.5,0.5 snap-glyphs=origin
            atlas | no-kerning=true
            odd   | scale=0.4 filter=mipmap
            field | scale=6
            field | scale=0.3
            """)
    void aSoundStateFailsNothing(String source, String options) {
        assertThat(Checks.failing(CHECKS.diagnose(settings(source, options)))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"font", "atlas"})
    void inkOnARotatedQuadsBorderIsPadded(String source) {
        Settings settings = settings(source, "rotate=3");
        Finding finding = CHECKS.diagnose(settings).of(Rule.QUAD_EDGE).orElseThrow();

        assertThat(finding.fix()).as(finding.advice()).isNotNull();
        assertThat(CHECKS.diagnose(Fixes.applied(settings, finding)).passed()).contains(Rule.QUAD_EDGE);
        assertThat(CHECKS.diagnose(settings(source, "rotate=90")).passed()).contains(Rule.QUAD_EDGE);
        assertThat(CHECKS.diagnose(settings("padded", "rotate=3")).passed()).contains(Rule.QUAD_EDGE);
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void theCureNamesTheTarget(Engine engine) {
        Diagnosis diagnosis = CHECKS.diagnose(settings("atlas", "scale=2,1 target=" + Words.id(engine)));

        assertThat(diagnosis.of(Rule.STRETCHED).orElseThrow().advice()).contains("; in " + engine.title() + ", ");
    }

    @Test
    void aProjectKeepsOneScaleOrTwo() throws IOException {
        Path project = Files.writeString(folder.resolve("old.glyphscope"), "{\"glyphscope\": 1, \"scale\": 1.5}");
        assertThat(ProjectFile.read(project).get(DrawSettings.SCALE)).isEqualTo(new Point(1.5, 1.5));

        Settings settings = Settings.DEFAULTS
                .with(DrawSettings.SCALE, new Point(2, 1))
                .with(CompareSettings.GAME_REGION, List.of(new Rect(1, 2, 3, 4), new Rect(5, 6, 7, 8)));
        ProjectFile.write(settings, project, List.of());
        assertThat(ProjectFile.read(project)).isEqualTo(settings);
    }

    private static Settings settings(String source, String options) {
        Map<String, String> named = new HashMap<>(Checks.options(options));
        named.replace("font", TestFonts.SANS.toString());
        return Checks.settings(SOURCES.get(source), named);
    }

    private static void export(String name, String... options) {
        Path file = folder.resolve(name + ".fnt");
        assertThat(Run.of(Stream.concat(
                                        Stream.of("atlas", TestFonts.SANS, "--size", 24, "-o", file),
                                        Stream.of(options))
                                .toArray())
                        .exitCode())
                .isZero();
        SOURCES.put(name, file);
    }
}
