package org.glyphscope.ui.model;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.apache.commons.io.FilenameUtils;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.inspect.AtlasOutput;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.Subject;
import org.jspecify.annotations.Nullable;

/** Sends results out of the window, to a file or the clipboard, and tells the user what was done. */
public final class Exports {
    private record SavedAtlas(Path file, Settings settings) {
        boolean hasFixesOf(Settings other) {
            return Stream.of(FontSettings.SOURCE, CheckSettings.APPLY)
                    .allMatch(setting -> settings.get(setting).equals(other.get(setting)));
        }
    }

    private final Workspace workspace;
    private final ObjectProperty<Optional<SavedAtlas>> savedAtlas = new SimpleObjectProperty<>(Optional.empty());
    private final FileWatch openFiles;
    private final List<Consumer<Settings>> atlasListeners = new ArrayList<>();

    /** The project, or another generator's settings, that the settings came from. */
    private volatile @Nullable Path settingsFile;

    Exports(Workspace workspace, FileWatch openFiles) {
        this.workspace = workspace;
        this.openFiles = openFiles;
    }

    /** The files that are open, which no export may overwrite. Any thread may ask. */
    public List<Path> inputs() {
        return Stream.concat(openFiles.files().stream(), Stream.ofNullable(settingsFile))
                .toList();
    }

    void setSettingsFile(@Nullable Path file) {
        settingsFile = file;
    }

    /** Asks where to save, and suggests the open file's name with {@code ending} in place of its extension. */
    public Optional<Path> chooseFile(String title, String ending) {
        Subject open = workspace.subjectProperty().get();
        String stem = open == null
                ? "glyphscope"
                : FilenameUtils.getBaseName(open.path().toString());
        return workspace
                .dialogs()
                .chooseToSave(title, stem + ending)
                .flatMap(chosen -> withExtension(chosen, FilenameUtils.getExtension(ending)));
    }

    /**
     * Adds the extension to a name that was typed without one, such as "menu" or "menu-1.5". The system's dialog asked
     * only about replacing the name as typed, so this asks about the longer one.
     */
    private Optional<Path> withExtension(Path chosen, String extension) {
        String name = String.valueOf(chosen.getFileName());
        String typed = FilenameUtils.getExtension(name);
        if (typed.equalsIgnoreCase(extension) || typed.matches("[A-Za-z]+")) {
            return Optional.of(chosen);
        }
        return Optional.of(chosen.resolveSibling(name + (name.endsWith(".") ? "" : ".") + extension))
                .filter(file -> !Files.exists(file) || workspace.dialogs().askToReplace(file));
    }

    /** Asks where to save, runs {@code writer} off the FX thread, and shows the notice that it returns. */
    public void save(String title, String ending, BiFunction<Inspection, Path, Notice> writer) {
        chooseFile(title, ending)
                .ifPresent(file ->
                        workspace.run(inspection -> writer.apply(inspection, file), workspace.noticeProperty()::set));
    }

    /** Like {@link #save} for the atlas, whose fixes then count as saved. */
    public void saveAtlas(String title, String ending, BiFunction<Inspection, Path, AtlasOutput> writer) {
        Settings current = workspace.settings();
        chooseFile(title, ending)
                .ifPresent(file -> workspace.run(inspection -> writer.apply(inspection, file), written -> {
                    workspace.noticeProperty().set(Notice.done(written.summary(), written.warnings()));
                    savedAtlas.set(Optional.of(new SavedAtlas(file, current)));
                    atlasListeners.forEach(listener -> listener.accept(current));
                }));
    }

    /** The file that an atlas was last saved to, for as long as the same source is open with the same fixes. */
    public ObservableValue<Optional<Path>> fixesSavedTo() {
        return savedAtlas.flatMap(saved -> workspace
                .settingsProperty()
                .map(now -> saved.filter(atlas -> atlas.hasFixesOf(now)).map(SavedAtlas::file)));
    }

    /** {@code listener} is given the settings under which an atlas was saved. */
    void onAtlasSaved(Consumer<Settings> listener) {
        atlasListeners.add(listener);
    }

    /** Puts text on the clipboard, and says {@code what} it was. */
    public void copy(String text, String what) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        workspace.noticeProperty().set(Notice.done("Copied " + what + "."));
    }
}
