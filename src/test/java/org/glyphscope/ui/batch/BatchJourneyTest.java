package org.glyphscope.ui.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.glyphscope.OpenGlTest;
import org.glyphscope.Shared;
import org.glyphscope.SystemTest;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.batch.DrawCall;
import org.glyphscope.draw.batch.QuadRecord;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.batch.RunRow;
import org.glyphscope.job.Job;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.PixelView;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BatchJourneyTest extends WindowTest {
    @BeforeEach
    void showBatch() {
        showView(ViewName.BATCH);
    }

    @Test
    @OpenGlTest
    void typeTextAndReadTheVerdict() {
        fill("#sample", "Wig wax");
        assertThat(text("#verdict")).isEqualTo("GL matches the reference");
        assertThat(text("#cost")).startsWith("6 quads of 8 B in 1 draw call");
        assertThat(text("#draw-summary")).startsWith("GL matches the reference");

        fill("#scale", "1.5");
        assertThat(text("#verdict")).isEqualTo("GL matches the reference, but text is magnified");
        assertThat(text("#draw-summary")).startsWith(text("#verdict"));
        assertThat(lookup(".outcome.matches").queryAll()).isEmpty();
        assertThat(node("#batch-difference").isVisible()).isFalse();
        assertThat(heightOf("#batch-gl")).isGreaterThan(0.49 * heightOf(".picture-panes"));

        fill("#spacing", "0");
        assertThat(text("#verdict")).isEqualTo("GL differs from the reference");
        assertThat(text("#explanation")).contains("picks up other ink").containsPattern("At '[Wigwax]'");
        assertThat(node("#batch-difference").isVisible()).isTrue();
        assertThat(this.<TableView<?>>node("#culprits").getItems()).isNotEmpty();
    }

    @Test
    void pickingAPixelBringsItsHistoryForwardAndLeavesTheSettingsWhereTheyAre() {
        fill("#sample", "HH");
        double scaleAt = node("#scale").localToScene(0, 0).getY();

        clickOn(texel("#batch-gl", 12, 18));
        settle();

        assertThat(this.<TabPane>node(".tab-pane")
                        .getSelectionModel()
                        .getSelectedItem()
                        .getText())
                .isEqualTo("Pixels");
        assertThat(text("#pixel-summary")).isEqualTo("At 12, 18. It is drawn by 'H'.");
        assertThat(node("#scale").localToScene(0, 0).getY()).isEqualTo(scaleAt);
    }

    @Test
    void theScaleMovesBothAxesUntilTheyDiffer() {
        fill("#scale", "2");
        click("#scale-apart");
        assertThat(text("#scale-y")).isEqualTo("2");

        fill("#scale-y", "1");
        fill("#scale", "3");

        assertThat(window.workspace().settings().get(DrawSettings.SCALE)).isEqualTo(new Point(3, 1));
    }

    @Test
    @SystemTest
    void aStrayPixelNamesItsNeighborAndLeadsToTheAtlas() {
        open(Shared.file("faults/no-gutter.fnt"));
        fill("#sample", "f");
        fill("#scale", "1.5");
        // In the descriptor the rectangle of f starts where that of | ends, so f's first column takes in the bar's
        // last.
        Atlas atlas = AtlasFile.read(Shared.file("faults/no-gutter.fnt"), Job.unwatched())
                .atlas();
        assertThat(atlas.glyph('|').texels().right())
                .isEqualTo(atlas.glyph('f').texels().x());
        Pixels page = atlas.pages().getFirst().pixels();
        Rect f = atlas.glyph('f').texels();
        int row = IntStream.range(0, f.height())
                .filter(y -> page.alpha(f.x() - 1, f.y() + y) > 0)
                .findFirst()
                .orElseThrow();

        clickOn(texel("#batch-gl", 0, (int) (1.5 * (atlas.glyph('f').yOffset() + row + 0.5))));
        settle();
        assertThat(text("#pixel-summary")).contains("quad of 'f' picks up ink from '|'");

        click(lookup(".pixel-history .hyperlink").<Hyperlink>query());
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.ATLAS);
        assertThat(window.workspace()
                        .spotlightProperty()
                        .get()
                        .areas()
                        .getFirst()
                        .x())
                .isEqualTo(f.x() - 1);
        assertNoError();
    }

    @Test
    void resizeAndMoveTheBox() {
        fill("#sample", "one two three");
        fill("#box", "300x80");
        choose("#panes", "GL");
        click(tab("Glyph run"));

        dragBetween(300, 80, 150, 100);
        assertThat(text("#box")).isEqualTo("150x100");
        assertThat(this.<TableView<RunRow>>node("#run").getItems().getLast().top())
                .isEqualTo(38);

        dragBetween(0, 0, 20, 10);
        assertThat(window.workspace().settings().get(LayoutSettings.BOX_AT)).isEqualTo(new Point(20, 10));

        fill("#box", "16000x16000");
        assertThat(text("#verdict")).isEqualTo("Not drawn");
        assertThat(text("#explanation")).contains("limit");
        assertNoError();
    }

    @Test
    void stepThroughTheDrawCallsAndReadTheRecords() {
        fill("#sample", "HHHHHHH");
        fill("#capacity", "3");
        click(tab("Draw calls"));
        assertThat(this.<TableView<DrawCall>>node("#draw-calls").getItems())
                .extracting(DrawCall::quads)
                .containsExactly(3, 3, 1);

        click("#previous-call");
        click("#previous-call");
        assertThat(text("#replay-position")).isEqualTo("3 of 7 quads");
        assertThat(describe(4)).doesNotContain("U+0048");
        click("#next-call");
        assertThat(text("#replay-position")).isEqualTo("6 of 7 quads");
        assertThat(describe(4)).contains("U+0048");

        interact(this.<Node>node("#replay")::requestFocus);
        push(KeyCode.LEFT).push(KeyCode.LEFT);
        settle();
        assertThat(text("#replay-position")).isEqualTo("4 of 7 quads");
        assertThat(describe(4)).doesNotContain("U+0048");

        fill("#sample", "HIH");
        clickOn(texel("#batch-gl", 12, 18));
        click(tab("Draw calls"));
        choose("#calls-part", "Records");
        TableView<QuadRecord> records = node("#records");
        assertThat(records.getItems()).extracting(QuadRecord::quad).containsExactly(0, 2);

        choose("#quad-bytes", "128 bytes");
        assertThat(records.getItems()).hasSize(8);
    }

    /** The status bar's words for the middle of one of a row of H's, which are 24 pixels apart. */
    private String describe(int letter) {
        moveTo(texel("#batch-gl", 0, 0)).moveTo(texel("#batch-gl", 24 * letter + 12, 18));
        return text("#pointer");
    }

    private double heightOf(String query) {
        return node(query).getLayoutBounds().getHeight();
    }

    private Node tab(String title) {
        return from(lookup(".tab-header-area").<Node>query()).lookup(title).query();
    }

    private void dragBetween(int fromX, int fromY, int toX, int toY) {
        PixelView view = node("#batch-gl");
        Point2D to = view.toScreen(toX, toY).add(0.5, 0.5); // The robot rounds down.
        moveTo(view.toScreen(fromX, fromY))
                .press(MouseButton.PRIMARY)
                .moveTo(to)
                .release(MouseButton.PRIMARY);
        settle();
    }
}
