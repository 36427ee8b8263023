package org.glyphscope.ui;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.PictureFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Capture;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.HeldInput;
import org.glyphscope.words.Words;

/** Saves or copies a picture of the window or of the current view. */
public final class PictureExport {
    public static final int MOST_MAGNIFIED = 4;

    private static final String BUSY_MARK = "busy";

    private final MainWindow window;
    private final Workspace workspace;
    private final IntegerProperty magnification = new SimpleIntegerProperty(1);

    PictureExport(MainWindow window, Workspace workspace) {
        this.window = window;
        this.workspace = workspace;
    }

    IntegerProperty magnificationProperty() {
        return magnification;
    }

    void save(boolean viewOnly) {
        String ending = "-" + Words.id(workspace.viewProperty().get()) + ".png";
        workspace
                .exports()
                .chooseFile(viewOnly ? "Export the View" : "Export the Window", ending)
                .ifPresent(file -> capture(
                        viewOnly,
                        picture -> Notice.done(PictureFile.write(
                                picture, file, workspace.exports().inputs())),
                        workspace.noticeProperty()::set));
    }

    void copy(boolean viewOnly) {
        capture(viewOnly, FxImages::image, image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            workspace.noticeProperty().set(Notice.done("Copied a picture of the " + (viewOnly ? "view." : "window.")));
        });
    }

    /** The FX thread draws the picture a tile at a time. {@code encode} runs off that thread, and {@code then} on it. */
    private <V> void capture(boolean viewOnly, Function<Pixels, V> encode, Consumer<V> then) {
        Capture capture;
        try {
            capture = new Capture(window.pictured(viewOnly), magnification.get());
        } catch (BadInputException e) {
            workspace.fail(e);
            return;
        }
        HeldInput input = new HeldInput(window.scene(), PictureExport::stopsWork);
        workspace.run(
                inspection -> {
                    Pixels picture;
                    try {
                        picture = capture.take(this::withoutBusyMark, inspection.job());
                    } finally {
                        Platform.runLater(input::release);
                    }
                    inspection.job().checkpoint();
                    return encode.apply(picture);
                },
                then);
        // Work that is cancelled before it starts never reaches its own release.
        input.releaseOnceFalse(workspace.background().busy());
    }

    /** The mark shows the progress of this very picture. */
    private void withoutBusyMark(Runnable drawTile) {
        Platform.runLater(() -> {
            Optional<Node> mark = Optional.ofNullable(window.scene().lookup("#" + BUSY_MARK));
            mark.ifPresent(node -> node.setOpacity(0));
            drawTile.run();
            mark.ifPresent(node -> node.setOpacity(1));
        });
    }

    private static boolean stopsWork(InputEvent event) {
        return event instanceof KeyEvent key
                ? key.getCode() == KeyCode.PERIOD && key.isShortcutDown()
                : event.getTarget() instanceof Node target
                        && Stream.iterate(target, Objects::nonNull, Node::getParent)
                                .anyMatch(node -> BUSY_MARK.equals(node.getId()));
    }
}
