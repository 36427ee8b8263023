package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.glyphscope.TestFonts;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.Dialogs;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.Camera;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

/** Saving, undoing and reloading. */
class ProjectJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void aSavedProjectOpensAsItWas() {
        Path project = folder.resolve("title.glyphscope");
        open(TestFonts.MONO);
        fill("#size", "48");
        fill("#sample", "Größe");
        dialogs.willChoose(project);
        shortcut(KeyCode.S);

        open(TestFonts.SERIF_ITALIC);
        fill("#size", "12");
        dialogs.willAnswer(Dialogs.Answer.DISCARD);
        open(project);

        assertThat(dialogs.questions()).isEqualTo(1);
        assertThat(List.of(text("#font-picker"), text("#size"), text("#sample")))
                .containsExactly("DejaVu Sans Mono Book", "48", "Größe");

        shortcut(KeyCode.Z);
        assertThat(text("#size")).as("with nothing to undo").isEqualTo("48");
        dialogs.willChoose(project);
        shortcut(KeyCode.B);
        assertThat(text("#notice")).contains("is an input");

        fill("#size", "20");
        shortcut(KeyCode.S);
        assertThat(ProjectFile.read(project).get(FontSettings.SIZE)).isEqualTo(20);
    }

    @Test
    void aCopiedCommandHoldsTheTabTheSwitchesAndTheSampleFile() throws IOException {
        Path strings = Files.writeString(folder.resolve("de.txt"), "Größe");
        dialogs.willChoose(strings);
        shortcut(KeyCode.SHIFT, KeyCode.T);
        assertThat(text("#sample")).isEqualTo("Größe");
        showView(ViewName.ATLAS);
        choose("#channels", "R");
        choose("#mip-level", "Mip 1");
        clickOn("Overlays").clickOn("Rectangles").push(KeyCode.ESCAPE).clickOn("Layouts");

        shortcut(KeyCode.SHIFT, KeyCode.C);

        assertThat(Toolkit.onFxThread(() -> Clipboard.getSystemClipboard().getString()))
                .contains("--tab layouts --show 'r,mip 1' --hide rectangles --text-file ");
    }

    @Test
    void unsavedWorkIsNotLostByQuitting() {
        Path project = folder.resolve("work.glyphscope");
        fill("#size", "48");

        shortcut(KeyCode.Q);
        assertThat(window.scene().getWindow().isShowing())
                .as("after cancelling")
                .isTrue();

        dialogs.willAnswer(Dialogs.Answer.SAVE);
        dialogs.willChoose(project);
        shortcut(KeyCode.Q);
        assertThat(window.scene().getWindow().isShowing()).isFalse();
        assertThat(ProjectFile.read(project).get(FontSettings.SIZE)).isEqualTo(48);
    }

    @Test
    void undoAndRedoWalkTheSettings() {
        fill("#size", "48");
        open(TestFonts.MONO);

        shortcut(KeyCode.Z);
        assertThat(List.of(text("#font-picker"), text("#size"))).containsExactly("DejaVu Sans Book", "48");
        shortcut(KeyCode.Z);
        assertThat(text("#size")).isEqualTo("32");
        shortcut(KeyCode.SHIFT, KeyCode.Z);
        assertThat(text("#size")).isEqualTo("48");
    }

    @Test
    void aChangedFileReloadsAndAHalfWrittenOneIsSurvived() throws IOException, TimeoutException {
        Path font = Files.copy(TestFonts.MONO, folder.resolve("game.ttf"));
        byte[] next = Files.readAllBytes(TestFonts.SERIF_ITALIC);
        open(font);
        fill("#search", "Q");
        shortcut(KeyCode.EQUALS);
        Camera.Shot zoomed = window.view().camera().shot();

        Files.write(font, Arrays.copyOf(next, 200));
        await(() -> text("#notice").contains("game.ttf"));
        assertThat(text("#font-picker")).isEqualTo("DejaVu Sans Mono Book");

        Files.write(font, next);
        await(() -> text("#font-picker").equals("DejaVu Serif Italic"));
        assertNoError();
        assertThat(window.workspace().selectionProperty().get()).isEqualTo(GlyphId.ofCharacter('Q'));
        assertThat(window.view().camera().shot()).isEqualTo(zoomed);
    }

    private void await(Supplier<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> Toolkit.onFxThread(condition));
        settle();
    }
}
