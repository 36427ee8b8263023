package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import org.glyphscope.inspect.Source;
import org.glyphscope.pack.Extent;
import org.glyphscope.stage.Inspector;
import org.glyphscope.ui.kit.Folds;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Preferences;
import org.glyphscope.ui.model.Theme;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.PixelView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, on JavaFX's headless screen, for journeys with real clicks and keys. It starts on the bundled font. */
public abstract class WindowTest extends ApplicationTest {
    /** The headless screen is 1000 pixels a side, and the robot cannot click beyond it. */
    private static final Extent SIZE = new Extent(1000, 980);

    protected final ScriptedDialogs dialogs = new ScriptedDialogs();
    protected MainWindow window;
    protected Inspector inspector;
    private Stage own;

    @Override
    public void start(Stage primary) {
        inspector = new Inspector();
        own = new Stage();
        window = new MainWindow(
                own,
                inspector,
                dialogs,
                Preferences.forOneUse(size(), Theme.LIGHT),
                Source.BUNDLED,
                InitialView.of(ViewName.GLYPH));
        own.setX(0);
        own.setY(0);
        own.show();
    }

    protected Extent size() {
        return SIZE;
    }

    @BeforeEach
    void awaitFirstPicture() {
        targetWindow(own);
        settle();
    }

    @AfterEach
    void closeWindow() {
        interact(own::hide);
        window.workspace().awaitEnd();
        inspector.close();
    }

    /** Waits until the window has shown the results of everything done so far. */
    protected void settle() {
        WaitForAsyncUtils.waitForFxEvents();
        Screenshot.awaitIdle(window);
    }

    /** Opens a file with Ctrl+O. */
    protected void open(Path file) {
        dialogs.willChoose(file);
        shortcut(KeyCode.O);
    }

    protected void drop(Path... files) {
        drop(DataFormat.FILES, Stream.of(files).map(Path::toFile).toList());
    }

    /** The headless platform has no drag from another program, so this sends the event that such a drag ends in. */
    protected void drop(DataFormat format, Object content) {
        interact(() -> {
            Dragboard board =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            board.setContent(Map.of(format, content));
            window.scene()
                    .getRoot()
                    .fireEvent(new DragEvent(
                            DragEvent.DRAG_DROPPED, board, 0, 0, 0, 0, TransferMode.COPY, null, null, null));
        });
        settle();
    }

    /** Presses keys together with Ctrl, or Cmd on macOS. */
    protected void shortcut(KeyCode... keys) {
        push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(keys)).toArray(KeyCode[]::new));
        settle();
    }

    protected void showView(ViewName view) {
        choose("#views", view.title());
    }

    /** Scrolls the side panel to a node if need be, and clicks it. */
    protected void click(Node node) {
        scrollTo(node);
        clickOn(node);
        settle();
    }

    protected void click(String query) {
        click(this.<Node>node(query));
    }

    /** Replaces a field's text and presses Enter, unless it is the sample. */
    protected void fill(String query, String text) {
        Node field = node(query);
        click(field);
        push(KeyCode.SHORTCUT, KeyCode.A);
        write(text, 0);
        if (!(field instanceof TextArea)) {
            push(KeyCode.ENTER);
        }
        settle();
    }

    /** Picks one value of a segmented control or a drop-down list. */
    protected void choose(String query, String choice) {
        Node control = node(query);
        // A strip that is short of room shows a drop-down list in place of buttons.
        if (control.lookup(".combo-box") instanceof ComboBox<?> box && box.isVisible()) {
            click(box.lookup(".arrow-button"));
            clickOn(lookup(".list-cell")
                    .match((ListCell<?> cell) -> choice.equals(cell.getText()) && !box.equals(cell.getParent()))
                    .<Node>query());
            settle();
        } else {
            click(from(control)
                    .lookup(choice)
                    .match(found -> !(found instanceof ListCell) && !(found.getParent() instanceof ListCell))
                    .<Node>query());
        }
    }

    /** A control in a folded section is reached by a click on the section's header. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // As TestFX's own query is.
    protected <N extends Node> N node(String query) {
        if (lookup(query).tryQuery().isEmpty()) {
            Folds.headerHiding(window.scene(), query).ifPresent(this::click);
        }
        return lookup(query).query();
    }

    /** The text of a label or a field. */
    protected String text(String query) {
        Node node = node(query);
        return node instanceof Labeled label
                ? label.getText()
                : ((TextInputControl) node.lookup(".text-input")).getText();
    }

    /** The centre of a texel on the screen. */
    protected Point2D texel(String pixelView, int x, int y) {
        return this.<PixelView>node(pixelView).toScreen(x + 0.5, y + 0.5);
    }

    protected void assertNoError() {
        Notice notice = window.workspace().noticeProperty().get();
        assertThat(notice == null ? null : notice.kind()).as("%s", notice).isNotEqualTo(Notice.Kind.ERROR);
    }

    private void scrollTo(Node node) {
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane pane && pane.getStyleClass().contains("side-panel")) {
                double y =
                        pane.getContent().sceneToLocal(node.localToScene(0, 0)).getY();
                double room = pane.getViewportBounds().getHeight();
                double travel = Math.max(1, pane.getContent().getLayoutBounds().getHeight() - room);
                interact(() -> pane.setVvalue(Math.clamp((y - room / 2) / travel, 0, 1)));
                settle();
            }
        }
    }
}
