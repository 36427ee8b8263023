package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.bake.AtlasLayout;
import org.glyphscope.cli.Run;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.compare.Difference;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.job.Job;
import org.glyphscope.pack.PageSize;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A finding fails a check only when the draw state or the target engine shows it. */
class SeverityTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "BLACK_UNDER_TRANSPARENT, scale=1, NOTE",
        "BLACK_UNDER_TRANSPARENT, scale=1.5, WARNING",
        "BLACK_UNDER_TRANSPARENT, scale=2, WARNING",
        "BLACK_UNDER_TRANSPARENT, 'offset=0.5,0', WARNING",
        "BLACK_UNDER_TRANSPARENT, rotate=10, WARNING",
        "BLACK_UNDER_TRANSPARENT, scale=0.5 filter=mipmap, WARNING",
        "BLACK_UNDER_TRANSPARENT, scale=1.5 color=#000 background=#fff, NOTE",
        "BLACK_UNDER_TRANSPARENT, scale=1.5 target=pixi, NOTE",
        "BLACK_UNDER_TRANSPARENT, scale=1.5 target=libgdx, WARNING",
        "LEFTOVERS, scale=1, NOTE",
        "LEFTOVERS, scale=2, WARNING",
        "LEFTOVERS, scale=2 target=love, NOTE",
        "NO_GUTTER, scale=1, WARNING",
        "NO_GUTTER, target=libgdx, WARNING",
        "NO_GUTTER, scale=1.5 target=love, NOTE",
        "SHORT_COUNT, target=libgdx, NOTE",
        "SHORT_COUNT, target=raylib, WARNING",
        "WRONG_SCALE, target=love, NOTE",
        "WRONG_SCALE, target=jmonkey, ERROR",
        "ORPHAN_PAIR, target=libgdx, NOTE",
        "WRONG_SIZE, target=libgdx, NOTE",
        "WRONG_SIZE, target=pixi, WARNING"
    })
    void followsTheDrawStateAndTheEngine(Fault fault, String options, Severity severity) {
        Specimen specimen = fault.plantIn(specimen());
        Checks.options(options).forEach(specimen::with);

        Finding finding = finding(specimen, fault.rule());

        assertThat(finding.severity()).as(finding.message()).isEqualTo(severity);
        assertThat(finding.fix()).isNotNull();
    }

    /** The measure, which draws glyphs one by one, against whole pictures of the text with the fault and without. */
    @ParameterizedTest
    @CsvSource({"1, 0", "1.25, 0", "2, 0", "3, 0", "1, 0.5", "1, 0.03"})
    void aFringeIsAWarningExactlyWhenThePictureShowsIt(String scale, String offset) {
        UnaryOperator<Specimen> drawn = each -> each.with("scale", scale).with("offset", offset + ",0");
        Pixels sound = picture(drawn.apply(specimen()));
        Specimen faulty = drawn.apply(Fault.BLACK_UNDER_TRANSPARENT.plantIn(specimen()));

        int error = Difference.between(sound, picture(faulty), 0).largestError();

        assertThat(finding(faulty, Rule.ALPHA_FRINGE).fails())
                .as("at an error of %d", error)
                .isEqualTo(error >= 16);
    }

    @Test
    void bleedThatIsFaintAtOneAndAHalfIsANoteUntilAStateShowsIt() {
        // As old versions of Hiero pack: a blank texel on the right and below, inside the rectangle, and black under
        // it.
        AtlasLayout touching = new AtlasLayout(
                AtlasLayout.Arrangement.TIGHT, PageSize.Automatic.POWER_OF_TWO, 0, new Padding(0, 1, 1, 0));
        Specimen specimen = Fault.BLACK_UNDER_TRANSPARENT.plantIn(specimen().rebuilt(same -> same, touching));

        assertThat(finding(specimen, Rule.BLEED).severity()).isEqualTo(Severity.NOTE);
        assertThat(finding(specimen.with("scale", "4"), Rule.BLEED).severity()).isEqualTo(Severity.WARNING);
    }

    @Test
    void aDuplicateThatEqualsItsTwinIsANote() {
        Specimen twins = specimen().edited("(?m)^char id=65 .*\\R", "$0$0");

        assertThat(finding(twins, Rule.DUPLICATE_GLYPH).severity()).isEqualTo(Severity.NOTE);
    }

    @Test
    void aWrongBaseShowsOnlyInAnEngineThatPlacesTextByIt() {
        Specimen specimen = specimen().edited("base=\\d+", "base=12");

        assertThat(finding(specimen, Rule.BASELINE_SHIFT).advice()).startsWith("Set base to ");
        assertThat(finding(specimen, Rule.BASELINE_SHIFT).severity()).isEqualTo(Severity.NOTE);
        assertThat(finding(specimen.with("target", "raylib"), Rule.BASELINE_SHIFT)
                        .severity())
                .isEqualTo(Severity.NOTE);
        assertThat(finding(specimen.with("target", "pixi"), Rule.BASELINE_SHIFT).severity())
                .isEqualTo(Severity.WARNING);
    }

    @Test
    void aGridFontWithAnyBaseHasItsGlyphsInPlace() {
        AtlasLayout rows =
                new AtlasLayout(AtlasLayout.Arrangement.ROWS, PageSize.Automatic.POWER_OF_TWO, 1, Padding.of(0));
        Specimen specimen =
                specimen().rebuilt(same -> same, rows).edited("lineHeight=\\d+ base=\\d+", "lineHeight=48 base=38");

        assertThat(finding(specimen, Rule.BASELINE_SHIFT).advice()).startsWith("Set base to 30");
    }

    @Test
    void aRectangleWhoseBlankMarginLeavesThePageIsANote() {
        Specimen specimen = specimen()
                .rebuilt(
                        same -> same,
                        new AtlasLayout(
                                AtlasLayout.Arrangement.TIGHT, PageSize.Automatic.POWER_OF_TWO, 0, Padding.of(2)));
        int first = specimen.atlas().glyphs().stream()
                .filter(glyph -> !glyph.isEmpty() && glyph.x() == 0)
                .findFirst()
                .orElseThrow()
                .codePoint();

        specimen.oneGlyph(first, glyph -> glyph.withRectangle(0, -1, glyph.y(), glyph.width() + 1, glyph.height()));

        assertThat(finding(specimen, Rule.RECT_OUTSIDE_PAGE).severity()).isEqualTo(Severity.NOTE);
    }

    @Test
    void aWrongScaleIsDrawnByTheTexelRectangles() {
        Pixels sound = picture(specimen());

        assertThat(picture(Fault.WRONG_SCALE.plantIn(specimen())).sameAs(sound)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "SHORT_COUNT, error, 0",
        "SHORT_COUNT, warning, 0",
        "SHORT_COUNT, note, 1",
        "SITS_LOW, error, 0",
        "SITS_LOW, WARNING, 1",
        "BOTTOM_UP, error, 1",
        "SITS_LOW, all, 2"
    })
    void failOnSetsTheExitCode(Fault fault, String least, int exitCode) {
        Specimen specimen = fault.plantIn(specimen());
        specimen.save();

        assertThat(Run.of("check", specimen.file(), "--fail-on", least).exitCode())
                .isEqualTo(exitCode);
    }

    @Test
    void fixStillMendsWhatAnotherStateWouldShow() {
        Specimen specimen = Fault.BLACK_UNDER_TRANSPARENT.plantIn(specimen());
        specimen.save();
        Path fixed = folder.resolve("fixed.fnt");

        Run.of("check", specimen.file(), "--fix", "-o", fixed).succeeded();

        assertThat(Run.of("check", fixed, "--scale", 1.5, "--ignore", "magnified", "--fail-on", "note")
                        .exitCode())
                .isZero();
    }

    @Test
    void aFixedAtlasIsCheckedWithItsOwnPageAndNotTheGivenOne() throws IOException {
        Specimen specimen = Fault.NO_GUTTER.plantIn(specimen());
        specimen.save();
        Path page = Files.move(folder.resolve("specimen_0.png"), folder.resolve("given.png"));

        String out = Run.of("check", specimen.file(), "--page", page, "--fix", "-o", folder.resolve("fixed.fnt"))
                .succeeded();

        assertThat(out).contains("No findings", "Repack with gutters");
    }

    private Specimen specimen() {
        return new Specimen(TestFonts.SANS, 32, folder);
    }

    private static Finding finding(Specimen specimen, Rule rule) {
        return CHECKS.diagnose(specimen.save()).of(rule).orElseThrow();
    }

    /** What the pages give, as GL would draw them. */
    private static Pixels picture(Specimen specimen) {
        Scene scene = CHECKS.inspect(specimen.save()).get(DrawStages.SCENE).scene();
        return new CpuRenderer(new QuadIndex(scene), TexelSource.PAGES).render(Job.unwatched());
    }
}
