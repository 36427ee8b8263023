package org.glyphscope.ui;

import java.io.File;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.SettingsEditor;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.shell.ViewHost;

/** Input that the whole window takes and that no menu item covers: dropped files, and some keys. */
final class WindowInput {
    private WindowInput() {}

    static void acceptDrops(Node root, Workspace workspace, Document document) {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() || event.getDragboard().hasImage()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(event -> {
            Dragboard board = event.getDragboard();
            if (board.hasFiles() && !board.getFiles().isEmpty()) {
                document.drop(board.getFiles().stream().map(File::toPath).toList());
            } else {
                Screenshots.take(workspace, board);
            }
            event.setDropCompleted(true);
        });
    }

    /** A focused field takes the key for pasting before the menu can. It keeps it whenever there is text to paste. */
    static void acceptPicturesInFields(Scene scene, Workspace workspace) {
        KeyCombination paste = new KeyCodeCombination(KeyCode.V, KeyCombination.SHORTCUT_DOWN);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (paste.match(event)
                    && !Clipboard.getSystemClipboard().hasString()
                    && Screenshots.take(workspace, Clipboard.getSystemClipboard())) {
                event.consume();
            }
        });
    }

    /** The View menu binds one key to each direction of zoom. These are the other plus and minus keys. */
    static void acceptZoomKeys(Scene scene, ViewHost views) {
        Map.of(KeyCode.PLUS, 1, KeyCode.ADD, 1, KeyCode.SUBTRACT, -1)
                .forEach((key, steps) -> scene.getAccelerators()
                        .put(
                                new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_ANY),
                                () -> views.view().camera().step(steps)));
    }

    /** A focused field would take these keys for its own text, where one history should hold every change. */
    static void claimUndoKeys(Scene scene, SettingsEditor editor) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // Windows reports AltGr as Ctrl and Alt, and AltGr+Z is a letter on some keyboards.
            if (event.getCode() == KeyCode.Z && event.isShortcutDown() && !event.isAltDown()) {
                Runnable step = event.isShiftDown() ? editor::redo : editor::undo;
                step.run();
                event.consume();
            }
        });
    }
}
