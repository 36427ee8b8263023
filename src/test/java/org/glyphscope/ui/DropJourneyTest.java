package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.glyphscope.format.Samples;
import org.glyphscope.image.Png;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dropping the files that belong to a font, and are not its descriptor. */
class DropJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void aSkinOffersItsFonts() throws IOException {
        Path font = Samples.skin(folder);
        Files.writeString(folder.resolve("title_font.fnt"), Samples.TEXT.replace("page.png", "font.png"));

        drop(folder.resolve("skin.atlas"));
        assertThat(text("#notice")).isEqualTo("skin.atlas is a texture atlas. Open one of its fonts:");
        assertThat(offered("title_font.fnt").isVisible()).isTrue();
        click(offered("font.fnt"));
        showView(ViewName.ATLAS);

        assertThat(openFile()).isEqualTo(font);
        assertThat(text("#page-origins")).isEqualTo("Page 0 is region 'font' of skin.atlas.");
    }

    @Test
    void aPageOffersItsDescriptorUnlessThatIsDroppedWithIt() {
        Path descriptor = Samples.open(folder, Samples.TEXT).path();

        drop(folder.resolve("page.png"));
        click(offered(descriptor.getFileName().toString()));
        assertThat(openFile()).isEqualTo(descriptor);

        shortcut(KeyCode.N);
        drop(folder.resolve("page.png"), descriptor);
        assertThat(openFile()).isEqualTo(descriptor);
    }

    @Test
    void aMissingPageIsSuppliedByADropOrByItsControl() throws IOException {
        Path page = Samples.save(
                folder.resolve("letters.png"),
                Png.encode(Samples.atlas().pages().getFirst().pixels()));
        drop(Files.writeString(folder.resolve("font.fnt"), Samples.TEXT));
        showView(ViewName.ATLAS);

        drop(page);
        assertThat(text("#page-origins")).isEqualTo("Page 0 is letters.png.");

        shortcut(KeyCode.Z);
        assertThat(text("#page-origins")).isEqualTo("Page 0 has no image.");

        dialogs.willChoose(page);
        click(from(this.<Node>node("#page")).lookup("Add…").<Node>query());
        assertThat(window.workspace().settings().get(PageSettings.FILES)).containsExactly(page);
        assertNoError();
    }

    @Test
    void stringTablesOpenAsTheTextAndLeaveTheFontOpen() throws IOException {
        Path font = openFile();
        Path table = Files.writeString(folder.resolve("ui.csv"), "key,en\nSTART,New game\n");
        Path strings = Files.writeString(folder.resolve("de.json"), "{\"START\": \"Neues Spiel\"}");

        drop(table, strings);

        assertThat(window.workspace().settings().get(TextSettings.TEXT_FILE)).containsExactly(table, strings);
        assertThat(openFile()).isEqualTo(font);
    }

    private Node offered(String name) {
        return from(this.<Node>node("#notice-actions")).lookup(name).query();
    }

    private Path openFile() {
        return window.workspace().subjectProperty().get().path();
    }
}
