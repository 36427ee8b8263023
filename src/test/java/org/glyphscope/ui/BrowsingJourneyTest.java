package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.glyphscope.BdfFont;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.cli.Run;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.glyph.bytes.ByteGrid;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finding a glyph in the grid, on its page and in its bytes. */
class BrowsingJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void thePageOnShowIsNamedAndItsThumbnailFollowsTheSelection() {
        Path file = folder.resolve("paged.fnt");
        Run.of("atlas", TestFonts.SANS, "-o", file, "--size", 56, "--page-size", 64)
                .succeeded();
        Atlas atlas = AtlasFile.read(file, Job.unwatched()).atlas();
        int last = atlas.pages().size() - 1;
        AtlasGlyph onLast = atlas.glyphs().stream()
                .filter(glyph -> glyph.page() == last)
                .findFirst()
                .orElseThrow();
        assertThat(last).isGreaterThan(20);
        showView(ViewName.ATLAS);
        open(file);
        assertThat(node("#atlas-page").getAccessibleText())
                .contains("Page " + atlas.glyph('j').page() + " of " + (last + 1));

        fill("#search", GlyphId.of(onLast).spelled());

        assertThat(node("#atlas-page").getAccessibleText()).contains("Page " + last + " of ");
        Node cell = node("#pages .list-cell:selected");
        assertThat(((Labeled) cell).getText()).isEqualTo("Page " + last);
        assertThat(node("#pages").localToScene(node("#pages").getLayoutBounds()).contains(cell.localToScene(40, 50)))
                .isTrue();

        interact(node("#atlas-page")::requestFocus);
        type(KeyCode.PAGE_UP);
        settle();
        assertThat(node("#atlas-page").getAccessibleText()).contains("Page " + (last - 1) + " of ");
    }

    @Test
    void aSearchEndsWithItsFileAndOneThatFindsNothingSaysSo() {
        fill("#search", "\u0e01");
        assertThat(text("#glyph-count")).startsWith("0 of");
        Pixels empty = Toolkit.onFxThread(() -> Surface.snapshot(node("#glyph-grid"), 1));
        assertThat(IntStream.range(0, empty.width())
                        .map(x -> empty.argb(x, 42))
                        .distinct()
                        .count())
                .isGreaterThan(2);

        open(TestFonts.MONO);

        assertThat(text("#search")).isEmpty();
        assertThat(text("#glyph-count")).doesNotContain(" of ");
    }

    @Test
    void theGridShowsItsFocusWhenAKeyBringsItThere() {
        int unfocused = topEdgeOnScreen("#glyph-grid");

        fill("#search", "arrow");

        assertThat(node("#glyph-grid").isFocused()).isTrue();
        assertThat(topEdgeOnScreen("#glyph-grid"))
                .isNotEqualTo(unfocused)
                .isEqualTo(this.<Surface>node("#glyph-grid").argb(Role.ACCENT));
        click("#search");
        assertThat(topEdgeOnScreen("#glyph-grid")).isEqualTo(unfocused);
    }

    @Test
    void inBytesTheArrowKeysMoveThePickAndNotTheTab() throws IOException {
        open(new BdfFont().glyph('A', 10, 1, 12, "4000", "A040").save(folder.resolve("tiny.bdf")));
        click("Bytes");
        ByteGrid bytes = node("#bytes");
        for (String mode : List.of("Figure", "Rasters")) {
            choose("#glyph-mode", mode);
            clickOn(bytes.localToScreen(bytes.centerOfByte(1, 0)));

            type(KeyCode.RIGHT, KeyCode.DOWN, KeyCode.DOWN);

            assertThat(text("#pointer")).isEqualTo("x 2  y 1  value 255 of 255, byte 14");
            assertThat(window.views().chosenTab()).contains("bytes");
        }
    }

    @Test
    void aWideGlyphsBytesAreNotPushedAsideByASquashedPlot() {
        fill("#search", "W");
        click("Bytes");

        assertThat(this.<ByteGrid>node("#bytes").centerOfByte(0, 0).getX()).isLessThan(80);
    }

    @Test
    void theWindowIsExportedAtFourTimesItsSizeWithNoBusyMark() {
        Path file = folder.resolve("window.png");
        PictureExport export = new PictureExport(window, window.workspace());
        dialogs.willChoose(file);

        interact(() -> {
            export.magnificationProperty().set(4);
            export.save(false);
        });
        settle();

        assertThat(ImageFile.read(file).pixels().sameAs(Toolkit.onFxThread(() -> window.picture(false, 4))))
                .isTrue();
    }

    private int topEdgeOnScreen(String query) {
        Node node = node(query);
        return Toolkit.onFxThread(() -> {
            Point2D point = node.localToScene(node.getLayoutBounds().getWidth() - 20, 0);
            return FxImages.pixels(node.getScene().snapshot(null)).argb((int) point.getX(), (int) point.getY());
        });
    }
}
