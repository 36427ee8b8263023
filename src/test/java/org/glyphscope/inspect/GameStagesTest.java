package org.glyphscope.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.glyphscope.TestFonts;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.Severity;
import org.glyphscope.check.game.GameFindings;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.cli.Run;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.compare.Difference;
import org.glyphscope.engine.Engine;
import org.glyphscope.game.GameFrame;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.ImageFile;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.inspect.game.LinePictures;
import org.glyphscope.job.Job;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Inspector;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameStagesTest {
    private static final String TEXT = "Wave 17 Try Again";

    @TempDir
    static Path folder;

    @AutoClose
    private final Inspector inspector = new Inspector();

    private static Settings settings;

    /** An atlas of 24 px, drawn at 1.25x. */
    @BeforeAll
    static void drawFrame() {
        Path atlas = folder.resolve("font.fnt");
        Path frame = folder.resolve("frame.png");
        Run.of("atlas", TestFonts.SANS, "--size", 24, "-o", atlas).succeeded();
        Run.of(
                        "render",
                        atlas,
                        "-o",
                        frame,
                        "--picture",
                        "reference",
                        "--text",
                        TEXT,
                        "--scale",
                        1.25,
                        "--box",
                        "400x60",
                        "--box-at",
                        "20,10")
                .succeeded();
        settings = Settings.DEFAULTS
                .with(FontSettings.SOURCE, Optional.of(atlas))
                .with(CompareSettings.GAME_SCREENSHOT, Optional.of(frame))
                .with(CompareSettings.GAME_TEXT, Optional.of(TEXT));
    }

    @Test
    void theSearchIsKeptThroughTheStateTheTargetAFixAndOpenInBatch() {
        Inspection first = inspect(settings);
        GameFrame frame = first.get(GameStages.FRAME).orElseThrow();
        Finding finding = first.get(GameReport.STAGE).orElseThrow().verdict().finding();

        assertThat(List.of(
                        settings.with(DrawSettings.FILTER, Filter.NEAREST)
                                .with(CheckSettings.TARGET, Optional.of(Engine.LOVE)),
                        Fixes.applied(settings, finding),
                        GameStages.inBatch(first, 0)))
                .allSatisfy(changed ->
                        assertThat(inspect(changed).get(GameStages.FRAME)).containsSame(frame));
    }

    @Test
    void openInBatchCarriesTheStateOverUntilTheScreenshotGoes() {
        Settings carried = GameStages.inBatch(inspect(settings), 0);

        assertThat(carried.get(DrawSettings.SCALE)).isEqualTo(Point.both(1.25));
        assertThat(LineSettings.withoutScreenshot(carried))
                .isEqualTo(Settings.DEFAULTS.with(FontSettings.SOURCE, settings.get(FontSettings.SOURCE)));
    }

    @Test
    void withItsFontTheFixedPictureIsTheFontAt30Pixels() {
        Path expected = folder.resolve("expected.png");
        Run.of(
                        "render",
                        TestFonts.SANS,
                        "--size",
                        30,
                        "-o",
                        expected,
                        "--picture",
                        "reference",
                        "--text",
                        TEXT,
                        "--box",
                        "400x60",
                        "--box-at",
                        "20,10")
                .succeeded();

        LinePictures pictures =
                LinePictures.of(inspect(settings.with(FontSettings.FONT, Optional.of(TestFonts.SANS))), 0);

        assertThat(pictures.caption()).isEqualTo("Build it at 30 px.");
        assertThat(Difference.between(
                                pictures.fixed(),
                                ImageFile.read(expected).pixels().crop(pictures.area()),
                                2)
                        .pixels())
                .isZero();
    }

    @Test
    void withoutItsFontTheFixedPictureSaysWhatItIsNot() {
        assertThat(LinePictures.of(inspect(settings), 0).caption())
                .startsWith("Draw at 1x.")
                .contains("attach its font");
    }

    @Test
    void aLineThatIsNotReplayedNamesNoCause() {
        GameFrame frame = inspect(settings).get(GameStages.FRAME).orElseThrow();
        GameLine line = frame.lines().getFirst();
        GameLine guess = new GameLine(
                line.text(),
                line.state(),
                line.bounds(),
                line.scenery(),
                line.replay(),
                0.5,
                false,
                true,
                List.of(),
                null);
        Diagnosis typed = inspect(
                        settings.without(CompareSettings.GAME_SCREENSHOT).with(DrawSettings.SCALE, Point.both(4)))
                .get(CheckStages.DIAGNOSIS);

        Diagnosis merged = GameFindings.merged(typed, List.of(), 1, (_, finding) -> finding);
        GameVerdict verdict =
                GameVerdict.of(new GameFrame(frame.screenshot(), List.of(guess), ""), List.of(), merged, List.of());

        assertThat(merged.notChecked()).extracting(NotChecked::rule).contains(Rule.MAGNIFIED);
        assertThat(merged.reaches(Severity.WARNING)).isFalse();
        assertThat(verdict.cause()).startsWith("No cause is named");
    }

    private Inspection inspect(Settings changed) {
        return inspector.inspect(changed, Job.unwatched());
    }
}
