package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.glyphscope.TestFonts;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartJourneyTest extends WindowTest {
    @Test
    void theExampleOpensOnItsFaultAndLeavesNothingBehind() {
        offerStart();

        click("#start-example");

        assertThat(isStartShown()).isFalse();
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.GAME);
        assertThat(text("#game-tally")).startsWith("4 lines found, 4 with a fault");
        assertThat(text("#game-cause")).contains("1.5").doesNotContain("twice");

        click("#game-fix");
        assertThat(lookup("#game-save").tryQuery()).isPresent();

        open(TestFonts.SANS);
        assertThat(dialogs.questions()).isZero();
        assertThat(window.workspace().settings().get(CompareSettings.GAME_SCREENSHOT))
                .isEmpty();
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.GLYPH);
        assertNoError();
    }

    @Test
    void theStripStaysUntilAFileHasOpened(@TempDir Path folder) throws IOException {
        offerStart();
        fill("#size", "20");
        open(Files.writeString(folder.resolve("broken.ttf"), "not a font"));
        assertThat(isStartShown()).isTrue();

        dialogs.willChoose(TestFonts.SANS);
        click("#start-open");

        assertThat(isStartShown()).isFalse();
    }

    @Test
    void theStripOffersRecentFilesAndCanBeClosed() {
        open(TestFonts.SANS);
        offerStart();
        assertThat(lookup("#start").tryQuery()).as("with a file open").isEmpty();
        shortcut(KeyCode.N);
        offerStart();

        click("#start-recent");
        String name = TestFonts.SANS.getFileName().toString();
        assertThat(lookup(".menu-item .label").queryLabeled().getText()).startsWith(name);
        push(KeyCode.ESCAPE);
        click("#start-close");

        assertThat(isStartShown()).isFalse();
    }

    @Test
    void helpHandsTheGuideToTheBrowser() {
        clickOn("_Help").clickOn("_Troubleshooting Guide");
        settle();

        assertThat(dialogs.browsed())
                .singleElement()
                .satisfies(page -> assertThat(page)
                        .hasFileName("troubleshooting.html")
                        .content()
                        .containsIgnoringCase("blurry"));
    }

    private void offerStart() {
        interact(window::offerStart);
        settle();
    }

    private boolean isStartShown() {
        return this.<Node>node("#start").isVisible();
    }
}
