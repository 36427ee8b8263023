package org.glyphscope.ui.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.cli.Run;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtlasJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void pointingTellsATexelAndClickingSelectsItsGlyph() {
        Path file = folder.resolve("ui.fnt");
        Run.of("atlas", TestFonts.SERIF_ITALIC, "-o", file, "--page-size", "256")
                .succeeded();
        Atlas atlas = AtlasFile.read(file, Job.unwatched()).atlas();
        Rect w = atlas.glyph('W').texels();
        int alpha = atlas.pages().getFirst().pixels().alpha(w.x() + 4, w.y() + 1);
        open(file);
        showView(ViewName.ATLAS);

        clickOn(texel("#atlas-page", w.x() + 4, w.y() + 1));
        settle();

        assertThat(text("#pointer")).isEqualTo("x %d  y %d  alpha %d  W U+0057", w.x() + 4, w.y() + 1, alpha);
        assertThat(window.workspace().selectionProperty().get()).isEqualTo(GlyphId.ofCharacter('W'));
        type(KeyCode.DOWN);
        assertThat(text("#pointer")).startsWith("x " + (w.x() + 4) + "  y " + (w.y() + 2));
    }

    @Test
    void settingsActAtOnceAndTheExportHoldsWhatIsShown() {
        showView(ViewName.ATLAS);
        assertThat(text("#atlas-pages")).isEqualTo("1 page of 256 x 256");

        fill("#size", "64");
        assertThat(text("#atlas-pages")).isEqualTo("1 page of 512 x 512");
        fill("#sample", "été");
        assertThat(text("#atlas-glyphs")).isEqualTo("95 glyphs, and 1 more for the sample");
        fill("#spacing", "3");
        choose("#format", "BMFont XML");
        dialogs.willChoose(folder.resolve("ui.xml"));
        click("#export-atlas");

        AtlasFile written = AtlasFile.read(folder.resolve("ui.xml"), Job.unwatched());
        assertThat(written.format()).isEqualTo(DescriptorFormat.XML);
        assertThat(written.atlas().codePoints()).hasSize(96).contains('é');
        assertThat(written.atlas().info())
                .extracting(AtlasInfo::size, AtlasInfo::spacingX)
                .containsExactly(64.0, 3);
    }

    @Test
    void anImpossibleSettingIsTakenBack() {
        showView(ViewName.ATLAS);

        fill("#page-size", "16");

        assertThat(text("#notice")).contains("larger than the 16 x 16 page");
        assertThat(text("#page-size")).isEqualTo("Automatic");
        assertThat(text("#atlas-pages")).isEqualTo("1 page of 256 x 256");
    }

    @Test
    void selectingAGlyphTurnsToItsPage() {
        showView(ViewName.ATLAS);
        fill("#page-size", "128");
        ListView<Integer> pages = node("#pages");

        fill("#search", "n");

        assertThat(pages.getItems()).hasSize(3);
        assertThat(pages.getSelectionModel().getSelectedItem()).isEqualTo(2);
    }

    @Test
    void missingCharactersAreListed() {
        showView(ViewName.ATLAS);

        fill("#sample", "a漢");
        click("Missing (1)");

        assertThat(lookup("CJK UNIFIED IDEOGRAPH-6F22").tryQuery()).isPresent();
    }
}
