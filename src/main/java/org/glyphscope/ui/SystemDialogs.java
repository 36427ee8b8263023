package org.glyphscope.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Application;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.glyphscope.ui.model.Dialogs;
import org.jspecify.annotations.Nullable;

/** The system's file choosers, and the questions that must be answered before going on. */
final class SystemDialogs implements Dialogs {
    private final Window owner;
    private @Nullable File folder;

    SystemDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseToOpen(String title) {
        // No filter: files are told apart by content, and descriptors come with any extension.
        return remembered(chooser(title).showOpenDialog(owner));
    }

    @Override
    public Optional<Path> chooseToSave(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return remembered(chooser.showSaveDialog(owner));
    }

    /** JavaFX offers the browser only through an application, though that need not be launched. */
    @Override
    public void showInBrowser(Path page) {
        Application unlaunched = new Application() {
            @Override
            public void start(Stage stage) {}
        };
        unlaunched.getHostServices().showDocument(page.toUri().toString());
    }

    @Override
    public boolean askToReplace(Path file) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OTHER);
        return ask(
                        "Replace " + file.getFileName() + "?",
                        "A file of that name is already in " + file.getParent() + ".",
                        replace,
                        ButtonType.CANCEL)
                .isPresent();
    }

    @Override
    public Optional<Answer> askToSave(String name, boolean withFixes) {
        ButtonType save = new ButtonType("Save Project", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Don't Save", ButtonBar.ButtonData.NO);
        return ask(
                        "Save the changes to " + name + "?",
                        withFixes
                                ? "Its fixes are lost unless they are saved. A project remembers them; to write the fixed atlas itself, cancel and choose Check > Save Fixed Atlas As."
                                : "Its settings are lost unless they are saved as a project.",
                        save,
                        discard,
                        ButtonType.CANCEL)
                .map(choice -> choice.equals(save) ? Answer.SAVE : Answer.DISCARD);
    }

    private Optional<ButtonType> ask(String question, String detail, ButtonType... answers) {
        Alert alert = new Alert(Alert.AlertType.NONE, detail, answers);
        alert.initOwner(owner);
        alert.setTitle("Glyphscope");
        alert.setHeaderText(question);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        return alert.showAndWait().filter(choice -> !choice.equals(ButtonType.CANCEL));
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : null);
        return chooser;
    }

    private Optional<Path> remembered(@Nullable File chosen) {
        if (chosen != null) {
            folder = chosen.getParentFile();
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
