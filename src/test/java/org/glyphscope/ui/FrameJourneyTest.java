package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.engine.Engine;
import org.glyphscope.image.Pixels;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

/** What surrounds the picture: the panes, the notices, the status bar and the keyboard's way through them. */
class FrameJourneyTest extends WindowTest {
    @Test
    void eachViewKeepsItsTabAndItsPlaceInTheSidePanel() {
        resizeTo(640);
        click("Coverage");
        ScrollPane side = node(".side-panel");
        interact(() -> side.setVvalue(1));
        settle();
        double scrolled = inScene(side.getContent()).getMinY();
        assertThat(scrolled).isLessThan(inScene(side).getMinY());

        showView(ViewName.ATLAS);
        assertThat(side.getVvalue()).isZero();
        click("Layouts");
        choose("#picture-mode", "String texture");
        assertThat(selectedTab()).isEqualTo("Costs");

        showView(ViewName.GLYPH);
        assertThat(selectedTab()).isEqualTo("Coverage");
        assertThat(inScene(side.getContent()).getMinY()).isCloseTo(scrolled, within(1.0));
        showView(ViewName.ATLAS);
        choose("#picture-mode", "Pages");
        assertThat(selectedTab()).isEqualTo("Layouts");
    }

    @Test
    void aFindingBringsBackTheUsualPictureAndKeepsTheListInSight() {
        interact(() -> {
            window.workspace().set(AtlasSettings.SPACING, 0);
            window.workspace().set(DrawSettings.SCALE, Point.both(1.5));
        });
        for (ViewName view : List.of(ViewName.ATLAS, ViewName.BATCH)) {
            showView(view);
            choose("#picture-mode", view == ViewName.ATLAS ? "String texture" : "Stress");
        }
        showView(ViewName.GLYPH);

        push(KeyCode.F8);
        settle();

        assertThat(window.workspace().viewProperty().get()).isIn(ViewName.ATLAS, ViewName.BATCH);
        assertThat(window.views().switches().turnedOn()).isEmpty();
        assertThat(selectedTab()).startsWith("Findings");
    }

    @Test
    void aNoticeCoversNothingAndLeavesThePictureWhereItIs() {
        showView(ViewName.BATCH);
        Bounds picture = inScene(window.views().picture());

        interact(() -> window.workspace().noticeProperty().set(Notice.error("A long sentence. ".repeat(20))));
        settle();

        assertThat(inScene(window.views().picture())).isEqualTo(picture);
        Bounds notice = inScene(node(".notice"));
        assertThat(notice.getMinX()).isGreaterThanOrEqualTo(picture.getMaxX());
        assertThat(notice.getMinY())
                .isGreaterThanOrEqualTo(inScene(node(".side-panel")).getMaxY());
    }

    @Test
    void theLowerPanelKeepsItsShareOfTheWindow() {
        double first = dockShare();
        resizeTo(640);
        assertThat(dockShare()).isCloseTo(first, within(0.01));

        Node divider = node(".split-pane:vertical > .split-pane-divider");
        Point2D above = point(divider).query().subtract(0, 80);
        drag(divider);
        robotContext().getBaseRobot().moveMouse(above);
        release(MouseButton.PRIMARY);
        settle();
        double dragged = dockShare();
        assertThat(dragged).isGreaterThan(first + 0.1);

        resizeTo(960);
        assertThat(dockShare()).isCloseTo(dragged, within(0.01));
        shortcut(KeyCode.J);
        assertThat(window.views().tabs().getHeight()).isLessThan(40);
        shortcut(KeyCode.J);
        assertThat(dockShare()).isCloseTo(dragged, within(0.01));
    }

    @Test
    void aNameWithoutAnExtensionGetsOneAndReplacesNothingUnasked(@TempDir Path folder) throws IOException {
        dialogs.willChoose(folder.resolve("menu-1.5"));
        shortcut(KeyCode.B);
        assertThat(folder.resolve("menu-1.5.fnt")).content().startsWith("info ");

        Path mine = Files.writeString(folder.resolve("work.glyphscope"), "mine");
        dialogs.willChoose(folder.resolve("work"));
        shortcut(KeyCode.S);
        assertThat(mine).hasContent("mine");

        dialogs.willChoose(folder.resolve("work"));
        dialogs.willReplace();
        shortcut(KeyCode.S);
        assertThat(mine).content().contains("\"glyphscope\"");
        assertThat(folder.resolve("work")).doesNotExist();
    }

    @Test
    void theStatusBarDropsItsVerdictWhenWorkIsStopped() throws TimeoutException {
        List<Node> verdicts = List.of(node("#findings-summary"), node("#draw-summary"));
        assertThat(verdicts).allMatch(Node::isVisible);

        // The search of the example's screenshot lasts long enough to be cancelled.
        showView(ViewName.GAME);
        clickOn("#game-example");
        WaitForAsyncUtils.waitFor(1, TimeUnit.MINUTES, () -> Toolkit.onFxThread(this::isSearching));
        interact(() -> {
            assertThat(verdicts.getFirst().isVisible()).isFalse();
            ((Button) window.scene().lookup("#game-cancel")).fire();
        });
        settle();
        assertThat(verdicts).noneMatch(Node::isVisible);
        assertThat(text("#unchecked")).isEqualTo("Not checked");

        click("#unchecked");
        assertThat(verdicts).allMatch(Node::isVisible);
    }

    @Test
    void f6GoesRoundThePanes() {
        List<Node> panes = List.of(
                window.views().picture(),
                node("#sample"),
                window.views().tabs(),
                window.views().side(),
                node(".main-tools"),
                node(".glyph-browser"));
        click(".glyph-browser .text-field");

        for (Node pane : panes) {
            push(KeyCode.F6);
            assertThat(Controls.holdsFocus(pane)).as("%s", pane).isTrue();
        }
        push(KeyCode.SHIFT, KeyCode.F6);
        assertThat(Controls.holdsFocus(panes.get(4))).isTrue();
    }

    @Test
    void tabGoesFromLeftToRightAndEveryStopShowsTheFocus() {
        List<Node> panes = List.of(
                node(".main-tools"),
                node(".glyph-browser"),
                node(".view-bar"),
                window.views().picture(),
                node("#sample"),
                window.views().tabs(),
                window.views().side(),
                node(".status-bar"));
        interact(() -> panes.getFirst().lookup(".button").requestFocus());
        Node first = window.scene().getFocusOwner();
        List<Node> visited = new ArrayList<>();
        List<String> unseen = new ArrayList<>();
        push(KeyCode.SHIFT, KeyCode.TAB).push(KeyCode.TAB);

        do {
            Node stop = window.scene().getFocusOwner();
            Node pane = panes.stream().filter(Controls::holdsFocus).findFirst().orElseThrow();
            if (visited.isEmpty() || !visited.getLast().equals(pane)) {
                visited.add(pane);
            }
            // A field's ring may be drawn by the box around it.
            Node shown = stop.getStyleClass().contains("text-input") ? stop.getParent() : stop;
            Pixels focused = asOnScreen(shown);
            push(KeyCode.TAB);
            if (focused.sameAs(asOnScreen(shown))) {
                unseen.add(stop.toString());
            }
            assertThat(window.scene().getFocusOwner()).isNotSameAs(stop);
        } while (!window.scene().getFocusOwner().equals(first));

        assertThat(visited).isEqualTo(panes);
        assertThat(unseen).isEmpty();
    }

    @Test
    void aMenuIsOpenedAndChosenFromByItsLetters() {
        push(KeyCode.ALT, KeyCode.V);
        push(KeyCode.A);
        settle();

        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.ATLAS);
        assertThat(listWindows()).hasSize(1);
    }

    @Test
    void aSubmenuOpensByItsLetter() {
        push(KeyCode.ALT, KeyCode.C);
        push(KeyCode.T);
        type(KeyCode.DOWN, KeyCode.ENTER);
        settle();

        assertThat(window.workspace().settings().get(CheckSettings.TARGET)).contains(Engine.LIBGDX);
    }

    @Test
    void theSheetOfKeysShowsItsCloseButtonWhole() {
        push(KeyCode.F1);
        settle();
        DialogPane sheet = node(".dialog-pane");
        Node close = sheet.lookupButton(sheet.getButtonTypes().getFirst());

        assertThat(inScene(close).getMaxY()).isLessThan(sheet.getScene().getHeight());
        assertThat(sheet.getScene().getHeight()).isLessThan(MainWindow.MIN_SIZE.height());
        clickOn(close);
    }

    /** An exported picture has no focus ring, so this takes what is painted. */
    private Pixels asOnScreen(Node node) {
        return Toolkit.onFxThread(() -> {
            Surface.bringUpToDate(window.scene());
            return FxImages.pixels(node.snapshot(null, null));
        });
    }

    private boolean isSearching() {
        return window.scene().lookup("#game-cancel") != null
                && !window.workspace().isFontOpen().getValue()
                && window.workspace().background().slow().get();
    }

    private void resizeTo(int height) {
        interact(() -> window.scene().getWindow().setHeight(height));
        settle();
    }

    private double dockShare() {
        double dock = ((Region) window.views().tabs().getParent()).getHeight();
        return dock / (dock + window.views().center().getHeight());
    }

    private String selectedTab() {
        return ((TabPane) window.views().tabs())
                .getSelectionModel()
                .getSelectedItem()
                .getText();
    }

    private static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
