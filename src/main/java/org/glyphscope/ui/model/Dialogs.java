package org.glyphscope.ui.model;

import java.nio.file.Path;
import java.util.Optional;

/** The questions that the window asks through the system's own dialogs. Each result is empty when the user cancels. */
public interface Dialogs {
    /** What to do with unsaved settings. */
    enum Answer {
        SAVE,
        DISCARD
    }

    Optional<Path> chooseToOpen(String title);

    /** {@code suggestedName} has the extension that the file should get. */
    Optional<Path> chooseToSave(String title, String suggestedName);

    /** Hands a page on disk to the user's browser. */
    void showInBrowser(Path page);

    /** Whether a file that is there may be written over. */
    boolean askToReplace(Path file);

    /** {@code withFixes} says that fixes are among the unsaved changes. */
    Optional<Answer> askToSave(String name, boolean withFixes);
}
