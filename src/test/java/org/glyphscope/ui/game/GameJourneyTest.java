package org.glyphscope.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.glyphscope.OpenGlTest;
import org.glyphscope.TestFonts;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.cli.Run;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.inspect.CheckStages;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.job.Job;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.system.UserFolders;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Surface;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

/** From a screenshot to its cause and its fix. OpenGL draws each frame, with a state that the window is not told. */
@OpenGlTest
class GameJourneyTest extends WindowTest {
    private static final int SCENERY = 0xFF28344C;

    @TempDir
    Path folder;

    private Path atlas;

    @BeforeEach
    void openTheAtlas() {
        atlas = folder.resolve("ui.fnt");
        Run.of("atlas", TestFonts.SANS, "-o", atlas, "--size", 24).succeeded();
        open(atlas);
    }

    @Test
    void fromAPasteToTheCauseToTheFix() {
        paste(blurryFrame());

        assertThat(view()).isEqualTo(ViewName.GAME);
        assertThat(text("#game-cause")).contains("Blurry", "1.25x", "linear");
        assertThat(text("#game-cure")).contains("30 px");
        assertThat(text("#game-reading")).isEqualTo("Wave 17 Try Again");
        assertThat(text("#found-at")).contains("70", "90");
        assertThat(text("#found-scale")).contains("1.25");
        assertThat(text("#draw-summary")).doesNotStartWith("GL matches the reference  ");

        // The button attaches the font at once where it is installed, and otherwise asks for it.
        if (text("#game-attach").endsWith("…")) {
            dialogs.willChoose(TestFonts.SANS);
        }
        click("#game-attach");
        click("#game-fix");
        assertThat(text("#game-cause")).doesNotStartWith("Blurry");
        assertThat(lookup("#game-fix").tryQuery()).isEmpty();
        assertThat(lookup(".outcome.differs").queryAll()).isEmpty();
        assertThat(diagnosis().findings()).noneMatch(Finding::isFault);

        dialogs.willChoose(folder.resolve("fixed.fnt"));
        click("#game-save");
        assertThat(folder.resolve("fixed.fnt")).content().containsPattern(" size=-?30 ");

        shortcut(KeyCode.Z);
        assertThat(text("#game-cause")).startsWith("Blurry");
        assertNoError();
    }

    @Test
    void theThreeCloseupsMoveTogether() {
        paste(blurryFrame());
        Point2D before = texel("#game-replay", 90, 108);

        drag(texel("#game-own", 90, 108)).dropBy(-30, 0);
        settle();

        assertThat(texel("#game-replay", 90, 108).getX()).isCloseTo(before.getX() - 30, within(0.5));
        assertThat(this.<PixelView>node("#game-fixed").zoom())
                .isEqualTo(this.<PixelView>node("#game-own").zoom())
                .isGreaterThan(1);
    }

    @Test
    void openInBatchDrawsTheLineAsTheGameDidAndEveryVerdictNamesTheFault() {
        paste(blurryFrame());

        click("#open-in-batch");

        assertThat(view()).isEqualTo(ViewName.BATCH);
        assertThat(text("#scale")).isEqualTo("1.25");
        assertThat(text("#verdict")).contains("matches the screenshot", "magnified");
        assertThat(text("#draw-summary")).startsWith(text("#verdict"));
        click("#batch-gl");
        assertThat(text("#pixel-summary")).startsWith("At ");
        assertThat(window.view().values()).contains("The screenshot has #");
    }

    @Test
    void theBatchViewsControlsShowTheGamesValues() {
        paste(blurryFrame());
        showView(ViewName.BATCH);

        assertThat(text("#scale")).isEqualTo("1.25");
        assertThat(this.<Node>node("#found-values").isVisible()).isTrue();
    }

    @Test
    void eachLineHasItsOwnVerdictAndTheFaultyOneIsShownFirst() {
        paste(twoLines());
        assertThat(text("#game-tally")).startsWith("2 lines found, 1 with a fault");
        assertThat(text("#game-reading")).isEqualTo("Wave 17 Try Again");

        clickOn(texel("#game-picture", 340, 34));
        settle();
        assertThat(text("#game-reading")).isEqualTo("Your Tower");
        assertThat(text("#game-cause")).startsWith("Sound");
        assertThat(text("#game-cure")).contains("1 other has a fault");

        push(KeyCode.DOWN);
        settle();
        assertThat(text("#game-cause")).startsWith("Blurry");
        shortcut(KeyCode.SHIFT, KeyCode.C);
        interact(() -> assertThat(Clipboard.getSystemClipboard().getString()).contains("--view game", "--game-line 2"));
    }

    @Test
    void aDraggedBoxAddsItsLineToThoseThatWereFound() {
        paste(twoLines());
        click("#game-reading");
        shortcut(KeyCode.A);
        type(KeyCode.DELETE, KeyCode.ENTER);
        settle();
        assertThat(found()).containsExactly("Your Tower");

        drag(texel("#game-picture", 55, 80)).dropTo(texel("#game-picture", 380, 135));
        settle();

        assertThat(found()).containsExactly("Your Tower", "Wave 17 Try Again");
        assertThat(text("#game-reading")).isEqualTo("Wave 17 Try Again");
    }

    @Test
    void aWrongCorrectionFindsNothingUntilItIsPutRight() {
        paste(blurryFrame());

        fill("#game-reading", "Game Over");
        assertThat(found()).isEmpty();
        assertThat(text("#game-reading")).isEqualTo("Game Over");

        fill("#game-reading", "Wave 17 Try Again");
        assertThat(text("#game-cause")).startsWith("Blurry");

        fill("#game-reading", "Game Over");
        click("#game-read-again");
        assertThat(found()).containsExactly("Wave 17 Try Again");
    }

    @Test
    void theScreenshotStaysWhenNothingIsFound() {
        paste(Pixels.filled(640, 200, SCENERY));

        assertThat(found()).isEmpty();
        assertThat(text("#game-cure")).isNotBlank();
        assertThat(this.<Node>node("#game-open-source").isVisible()).isTrue();
        interact(() -> {
            Pixels shown = Surface.snapshot(node("#game-picture"), 1);
            assertThat(shown.argb(shown.width() / 2, shown.height() / 2)).isEqualTo(SCENERY);
        });
        assertNoError();

        click("#game-close");
        assertThat(text("#game-source")).contains("ui.fnt");
    }

    @Test
    void aSearchCanBeCancelledAndStartedAgain() throws Exception {
        Path file = Files.write(folder.resolve("frame.png"), Png.encode(blurryFrame()));
        // The window waits for a search that another request has begun, and this one goes on only when it is told to.
        CountDownLatch begun = new CountDownLatch(1);
        CompletableFuture<Void> released = new CompletableFuture<>();
        Settings searched = LineSettings.forScreenshot(window.workspace().settings(), file);
        Job held = new Job((_, _, _) -> {
            begun.countDown();
            released.join();
        });
        Thread search = Thread.ofPlatform()
                .start(() -> inspector.inspect(searched, held).get(GameStages.FRAME));
        try {
            assertThat(begun.await(1, TimeUnit.MINUTES)).isTrue();
            dialogs.willChoose(file);
            push(KeyCode.SHORTCUT, KeyCode.G);
            WaitForAsyncUtils.waitFor(
                    1,
                    TimeUnit.MINUTES,
                    () -> WaitForAsyncUtils.asyncFx(this::showsScenery).get());
            assertThat(text("#game-cause")).startsWith("Looking");

            click("#game-cancel");
            assertThat(text("#game-cause")).isEqualTo("The search was stopped.");
        } finally {
            released.complete(null);
            search.join();
        }

        click("#game-resume");
        assertThat(text("#game-cause")).startsWith("Blurry");
    }

    @Test
    void aSampleIsNeitherLookedForNorLostAndFieldsStillTakePastedText() {
        fill("#sample", "Something else");
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, " again")));
        shortcut(KeyCode.V);
        assertThat(view()).isEqualTo(ViewName.GLYPH);

        paste(blurryFrame());

        assertThat(found()).containsExactly("Wave 17 Try Again");
        assertThat(window.workspace().settings().get(TextSettings.TEXT)).contains("Something else again");
    }

    @Test
    void aPastedPictureIsKeptOutsideTheCacheForItsProject() {
        paste(blurryFrame());
        Path project = folder.resolve("game" + ProjectFile.EXTENSION);
        dialogs.willChoose(project);
        shortcut(KeyCode.S);
        shortcut(KeyCode.N);
        assertThat(this.<Node>node("#game-invitation").isVisible()).isTrue();

        open(project);

        assertThat(text("#game-cause")).startsWith("Blurry");
        assertThat(screenshot()).startsWith(UserFolders.data());
    }

    @Test
    void aPictureOpensHereUnlessItIsAPageOrIsBroken() throws IOException {
        Path file = Files.write(folder.resolve("frame.png"), Png.encode(blurryFrame()));

        drop(folder.resolve("ui_0.png"));
        assertThat(text("#notice")).contains("Open its font");
        assertThat(view()).isEqualTo(ViewName.GLYPH);

        drop(DataFormat.IMAGE, FxImages.image(twoLines()));
        assertThat(found()).hasSize(2);

        shortcut(KeyCode.DIGIT2);
        drop(file);
        assertThat(view()).isEqualTo(ViewName.GAME);
        assertThat(screenshot()).isEqualTo(file);

        open(Files.writeString(folder.resolve("broken.png"), "not a picture"));
        assertThat(text("#notice")).contains("broken.png");
        assertThat(screenshot()).isEqualTo(file);
    }

    @Test
    void theGridAndTheSampleComeBackAsTheyWere() {
        Region grid = node(".glyph-browser");
        double width = grid.getWidth();

        shortcut(KeyCode.DIGIT4);
        assertThat(lookup(".glyph-browser").tryQuery()).isEmpty();
        shortcut(KeyCode.T);

        assertThat(view()).isEqualTo(ViewName.BATCH);
        assertThat(this.<Node>node("#sample").isFocused()).isTrue();
        assertThat(grid.getWidth()).isCloseTo(width, within(1.0));
    }

    private Pixels blurryFrame() {
        Pixels frame = Pixels.filled(640, 200, SCENERY);
        frame.paste(drawn("Wave 17 Try Again", 1.25), 70, 90);
        return frame;
    }

    private Pixels twoLines() {
        Pixels frame = blurryFrame();
        frame.paste(drawn("Your Tower", 1), 300, 20);
        return frame;
    }

    private Pixels drawn(String text, double scale) {
        Path file = folder.resolve("text.png");
        Run.of(
                        "render",
                        atlas,
                        "-o",
                        file,
                        "--picture",
                        "gl",
                        "--text",
                        text,
                        "--scale",
                        scale,
                        "--box",
                        "330x50",
                        "--color",
                        "#ffd75e",
                        "--background",
                        Argb.css(SCENERY))
                .succeeded();
        return ImageFile.read(file).pixels();
    }

    private void paste(Pixels frame) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, FxImages.image(frame))));
        shortcut(KeyCode.V);
    }

    private boolean showsScenery() {
        return lookup("#game-picture")
                .tryQuery()
                .map(picture -> Surface.snapshot(picture, 1))
                .filter(shown -> shown.argb(shown.width() / 2, shown.height() / 2 + 80) == SCENERY)
                .isPresent();
    }

    private List<String> found() {
        return this.<ListView<GameModel.Line>>node("#game-lines").getItems().stream()
                .map(line -> line.found().text())
                .toList();
    }

    private Diagnosis diagnosis() {
        return inspector.inspect(window.workspace().settings(), Job.unwatched()).get(CheckStages.DIAGNOSIS);
    }

    private Path screenshot() {
        return window.workspace()
                .settings()
                .get(CompareSettings.GAME_SCREENSHOT)
                .orElseThrow();
    }

    private ViewName view() {
        return window.workspace().viewProperty().get();
    }
}
