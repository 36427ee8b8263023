package org.glyphscope.engine.real;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.glyphscope.SystemTest;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.cli.Run;
import org.glyphscope.engine.Verdict;
import org.glyphscope.font.effect.GlyphInk;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.DrawStages;
import org.glyphscope.job.Job;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A gold title font with a dark edge, a shadow, a coin and a corrected pair, made as a user makes it. */
class TitleFontJourneyTest extends WindowTest {
    private static final String SAMPLE = "AVAST! 25\uE000 gold\nA Quest of Joy";
    private static final int COIN = 0xFFE8B010;

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    void theExportIsWhatTheWindowShowsAndHasNothingWrong() throws IOException {
        Path export = makeTitleFont();

        Atlas atlas = AtlasFile.read(export, Job.unwatched()).atlas();
        Pixels stem = GlyphImages.cutFrom(atlas).alone(atlas.numberOf('l'));
        Pixels coin = GlyphImages.cutFrom(atlas).alone(atlas.numberOf(0xE000));
        assertThat(IntStream.range(0, stem.width()).map(x -> stem.argb(x, 20))).contains(0xFF4D001A);
        assertThat(coin.height()).isEqualTo(40);
        assertThat(coin.argb(20, 20)).isEqualTo(COIN);
        // The font's own -131 units are -3 px.
        assertThat(atlas.kerning().amount('A', 'V')).isEqualTo(-5);
        assertThat(Run.of("check", export).exitCode()).isZero();
        Settings shown = window.workspace().settings();
        assertThat(drawn(Settings.DEFAULTS
                                .with(FontSettings.SOURCE, Optional.of(export))
                                .with(TextSettings.TEXT, Optional.of(SAMPLE)))
                        .sameAs(drawn(shown)))
                .isTrue();
    }

    @Test
    @SystemTest
    void loveLibGdxAndPixiDrawItAsRenderDoes() throws Exception {
        Path export = makeTitleFont();
        Spelling title =
                new Spelling("title", DescriptorFormat.TEXT, export, folder.resolve("title_0.png"), export, SAMPLE);
        PixelJudge judge = new PixelJudge(folder);

        for (RealEngine engine : List.of(RealEngine.LOVE, RealEngine.LIBGDX, RealEngine.PIXI)) {
            PixelJudge.Behavior real = judge.watch(engine, List.of(title)).getFirst();
            assertThat(real.kind()).as("%s: %s", engine, real.detail()).isEqualTo(Verdict.Kind.LOADS);
        }
    }

    @Test
    void eachPartIsRemovedAgainAndAnImpossibleOneIsTakenBack() throws IOException {
        Settings plain = window.workspace().settings();
        click("#add-fill");
        click("#add-shadow");
        dialogs.willChoose(coin());
        click("#add-picture");
        assertThat(window.workspace().selectionProperty().get()).isEqualTo(GlyphId.ofCharacter(0xE000));

        choose("#raster", "MSDF");
        assertThat(text("#notice")).contains("cannot take a fill");
        fill("#picture-1-character", "ab");
        assertThat(text("#picture-1-character")).isEqualTo("U+E000");

        click("#remove-picture-1");
        click("#remove-shadow");
        click("#remove-fill");
        assertThat(window.workspace().settings()).isEqualTo(plain);
        shortcut(KeyCode.Z);
        assertThat(window.workspace().settings().get(FontSettings.FILL)).isPresent();
    }

    private Path makeTitleFont() throws IOException {
        fill("#size", "48");
        click("#bold");
        for (int stop = 0; stop < 3; stop++) {
            click("#add-fill");
        }
        pick("#fill-3", "CC6633");
        fill("#edge", "2.5");
        pick("#edge-color", "4D001A");
        click("#add-shadow");
        fill("#shadow-x", "0");
        fill("#shadow-y", "3");
        fill("#shadow-blur", "3");
        dialogs.willChoose(coin());
        click("#add-picture");
        fill("#picture-1-height", "40");
        fill("#sample", "AVAST! 25");
        click("#insert-picture-1");
        click("#sample");
        shortcut(KeyCode.END);
        write(" gold\nA Quest of Joy", 0);
        settle();
        fill("#search", "A");
        click("#correct-kerning");
        clickOn(node("#correct-kerning").localToScreen(10, 10)).push(KeyCode.SHORTCUT, KeyCode.A);
        write("-2", 0).push(KeyCode.ENTER);
        settle();
        assertThat(window.workspace().settings().get(FontSettings.FILL))
                .contains(List.of(0xFFFFF3B0, 0xFFFFC83D, 0xFFCC6633));

        showView(ViewName.ATLAS);
        dialogs.willChoose(folder.resolve("title.fnt"));
        click("#export-atlas");
        assertNoError();
        return folder.resolve("title.fnt");
    }

    /** Clicks one of the colours of the picker's own palette. */
    private void pick(String picker, String hex) {
        click(picker);
        clickOn(lookup(".color-palette .color-rect")
                .match((Rectangle swatch) -> swatch.getFill().equals(Color.web(hex)))
                .<Node>query());
        settle();
    }

    private Path coin() throws IOException {
        Pixels disc = GlyphInk.of(new Rect(0, 0, 160, 160), (x, y) -> {
                    double radius = Math.hypot(x - 79.5, y - 79.5);
                    return radius > 80 ? 0 : radius > 68 ? 0xFF4D001A : COIN;
                })
                .pixels();
        return Files.write(folder.resolve("coin.png"), Png.encode(disc));
    }

    private Pixels drawn(Settings settings) {
        Inspection inspection = inspector.inspect(settings.with(DrawSettings.BACKGROUND, 0xFF446688), Job.unwatched());
        return DrawStages.referenceOnly(inspection, Integer.MAX_VALUE).reference();
    }
}
