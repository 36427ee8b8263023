package org.glyphscope.ui.shell;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;

/** The sample text. Typing acts at once. */
public final class SampleEditor extends TextArea {
    /** A text area lays all its text out on the FX thread, so a longer sample is shown cut and cannot be typed in. */
    private static final int MOST_EDITABLE = 4000;

    /** Left and right together, in layout pixels, with room for a scroll bar. */
    private static final double SIDE_PADDING = 30;

    private boolean showing;

    public SampleEditor(Workspace workspace) {
        setId("sample");
        setAccessibleText("Sample text");
        setPromptText("Type sample text");
        prefRowCountProperty()
                .bind(Bindings.createIntegerBinding(
                        () -> fitsOneLine() ? 1 : 2, textProperty(), widthProperty(), fontProperty()));
        setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        // A new Optional each time makes equal text arrive again, since typing may have been rolled back meanwhile.
        workspace.watch(
                this, inspection -> Optional.of(inspection.get(SourceStages.TEXT)), text -> text.ifPresent(this::show));
        workspace.valueOf(TextSettings.TEXT).subscribe(text -> text.ifPresent(this::show));
        textProperty().addListener((_, _, text) -> {
            if (!showing) {
                workspace.set(TextSettings.TEXT, Optional.of(text));
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    /** This field with its label, as a row across the top of the lower panel. */
    public Region labelled() {
        Label label = Controls.explained(new Label("Sample text"), "The text that is drawn and checked");
        label.setLabelFor(this);
        label.setMinWidth(USE_PREF_SIZE);
        label.setOnMouseClicked(_ -> requestFocus());
        HBox.setHgrow(this, Priority.ALWAYS);
        HBox row = Controls.styled(new HBox(label, this), "sample-row");
        row.setMinHeight(USE_PREF_SIZE);
        return row;
    }

    /** The side panel's section for the game's own strings. */
    static Section fileSection(Workspace workspace) {
        return new Section(workspace, "Strings")
                .settings(TextSettings.TEXT_FILE, TextSettings.KEY_BOX)
                .suggesting(TextSettings.ENCODING, TextSettings.USUAL_ENCODINGS)
                .folded();
    }

    private boolean fitsOneLine() {
        Text line = new Text(getText());
        line.setFont(getFont());
        return !getText().contains("\n") && line.getLayoutBounds().getWidth() < getWidth() - SIDE_PADDING;
    }

    private void show(String sample) {
        setEditable(sample.length() <= MOST_EDITABLE);
        String shown = isEditable() ? sample : sample.substring(0, MOST_EDITABLE / 4) + "…";
        if (!shown.equals(getText())) {
            // Later, since a text control must not be changed while it is reporting a change.
            Platform.runLater(() -> {
                showing = true;
                setText(shown);
                showing = false;
            });
        }
    }

    /** Tab moves on, as everywhere else, and Ctrl+Tab types a tab. */
    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.TAB && event.isControlDown()) {
            replaceSelection("\t");
        } else if (event.getCode() == KeyCode.TAB) {
            requestFocusTraversal(event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
        } else {
            return;
        }
        event.consume();
    }
}
