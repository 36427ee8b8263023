package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.format.sheet.SampleSheets;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void aDroppedSheetIsOfferedAsAFontAndItsGuessCanBeCorrected() throws IOException {
        Path sheet = SampleSheets.save(SampleSheets.grid(SampleSheets.ASCII, 12, 20), folder.resolve("sheet.png"));

        drop(sheet);
        assertThat(window.workspace().settings().get(CompareSettings.GAME_SCREENSHOT))
                .contains(sheet);
        click(lookup("Open as a Font").<Node>query());

        assertThat(window.workspace().settings().get(FontSettings.SOURCE)).contains(sheet);
        assertThat(window.workspace().settings().get(CompareSettings.GAME_SCREENSHOT))
                .isEmpty();
        assertThat(dialogs.questions()).isZero();
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.ATLAS);
        assertThat(text("#sheet-guess")).contains("Guessed", "12x20", "ASCII from the space");

        click("#sheet-edit-guess");
        assertThat(this.<TextField>node("#characters").getText()).isEqualTo(SampleSheets.ASCII);
        assertThat(text("#sheet-guess")).isEmpty();

        fill("#characters", " xy");
        fill("#cell", "24x20");
        assertThat(atlas().glyph('y').x()).isEqualTo(48);

        shortcut(KeyCode.Z);
        assertThat(atlas().glyph('y').x()).isEqualTo(24);
        assertNoError();
    }

    @Test
    void aPictureThatOpensInAnotherViewSaysWhatWasGuessed() throws IOException {
        Path strip = SampleSheets.save(SampleSheets.raylibSheet(), folder.resolve("strip.png"));

        interact(() -> window.workspace().set(FontSettings.SOURCE, Optional.of(strip)));
        settle();

        assertThat(text("#notice")).contains("Guessed from the picture: 5 cells", "raylib");
        click(lookup("Review").<Node>query());
        assertThat(text("#sheet-guess")).contains("raylib");
        assertThat(window.workspace().noticeProperty().get()).isNull();
    }

    private Atlas atlas() {
        return window.workspace().subjectProperty().get().pixels().orElseThrow();
    }
}
