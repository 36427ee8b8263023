package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StringExportJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void theFindingLeadsToAnExportThatPassesItsCheck() {
        open(TestFonts.SANS);
        type("لعبة جديدة E\u0301cole");

        click("The text needs shaping");
        assertThat(lookup("#finding .figure").<Node>queryAll())
                .extracting(Node::getAccessibleText)
                .containsExactlyInAnyOrder("As drawn", "Shaped");
        dialogs.willChoose(folder.resolve("ar.fnt"));
        click("#fix");

        assertThat(window.workspace().noticeProperty().get().toString())
                .contains("1 composed, 1 pre-shaped", "must not be wrapped");
        assertThat(Run.of("check", folder.resolve("ar.fnt"), "--text-file", folder.resolve("ar.fnt.strings.json"))
                        .succeeded())
                .contains("No findings");
    }

    @Test
    void theExportSectionHasTheSameSwitch() {
        open(TestFonts.SANS);
        type("שלום");
        showView(ViewName.ATLAS);

        click("#pre-shape");
        dialogs.willChoose(folder.resolve("he.fnt"));
        click("#export-atlas");

        assertThat(folder.resolve("he.fnt.strings.json")).content().containsPattern("\"[\uE000-\uF8FF]{4}\"");
        assertNoError();
    }

    /** The robot has no keys for these letters. */
    private void type(String text) {
        interact(() -> window.workspace().set(TextSettings.TEXT, Optional.of(text)));
        settle();
    }
}
