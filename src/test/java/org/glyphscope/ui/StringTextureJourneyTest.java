package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.VerticalDirection;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StringTextureJourneyTest extends WindowTest {
    @Test
    void typeAStringReadItsTexelsAndExportIt(@TempDir Path folder) {
        showView(ViewName.ATLAS);
        choose("#picture-mode", "String texture");
        fill("#sample", "Hi");
        assertThat(text("#string-verdict")).contains("Four bits move coverage");
        Table<List<String>> costs = node("#technique-costs");
        assertThat(costs.getItems().getFirst()).contains("String texture", "64 x 64, 4 bits", "2 KiB");

        moveTo(texel("#string-texture", 4, 20)).scroll(4, VerticalDirection.UP); // The stem of the H.
        settle();
        clickOn(texel("#string-texture", 4, 20));
        settle();
        assertThat(window.workspace().pointerProperty().get()).contains("blue 31 of 31");

        Path file = folder.resolve("hi.pal4");
        dialogs.willChoose(file);
        click("#export-string-texture");
        assertThat(file).hasSize(32 + 64 * 64 / 2);

        choose("#picture-mode", "Pages");
        assertThat(lookup("#atlas-page").tryQuery()).isPresent();
        assertNoError();
    }
}
