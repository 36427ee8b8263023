package org.glyphscope.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.file.FontOffer;
import org.glyphscope.image.ImageFile;
import org.glyphscope.inspect.Opening;
import org.glyphscope.inspect.Source;
import org.glyphscope.inspect.example.Example;
import org.glyphscope.project.AllSettings;
import org.glyphscope.project.ProjectFile;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.Subject;
import org.jspecify.annotations.Nullable;

/** Opening and saving: which project the settings belong to, and which of their changes are unsaved. */
public final class Document {
    /**
     * @param definition the project, or another generator's settings, that the settings came from
     * @param project the file that Save writes; null for an untitled document
     * @param saved the settings that need no saving
     */
    private record State(
            @Nullable Path definition, @Nullable Path project, Settings saved) {}

    private static final State UNTITLED = new State(null, null, Settings.DEFAULTS);

    private final Workspace workspace;
    private final Preferences preferences;
    /** Leads from the notice of a guess to the view that shows it. */
    private final Notice.Action review;

    private final ObjectProperty<State> state = new SimpleObjectProperty<>(UNTITLED);
    /** While a source is loading, the document that comes back if it does not open. */
    private @Nullable State previous;

    public Document(Workspace workspace, Preferences preferences, Source start) {
        this.workspace = workspace;
        this.preferences = preferences;
        state.subscribe(current -> workspace.exports().setSettingsFile(current.definition));
        workspace.exports().onAtlasSaved(this::countFixesAsSaved);
        workspace.valueOf(CompareSettings.GAME_SCREENSHOT).subscribe((_, now) -> now.ifPresent(this::offerAsFont));
        review = new Notice.Action("Review", () -> workspace.viewProperty().set(ViewName.ATLAS));
        workspace.subjectProperty().subscribe(this::announceGuesses);
        workspace.viewProperty().subscribe(view -> {
            Notice shown = workspace.noticeProperty().get();
            if (view == ViewName.ATLAS && shown != null && shown.actions().contains(review)) {
                workspace.noticeProperty().set(null);
            }
        });
        begin(start, start.settings(), false);
    }

    /** The window's title. */
    public ObservableValue<String> title() {
        return Bindings.createStringBinding(
                () -> (unsaved().isEmpty() ? "" : "• ") + name() + " — Glyphscope",
                state,
                workspace.settingsProperty(),
                workspace.subjectProperty());
    }

    public ObservableValue<Boolean> isUntitled() {
        return state.map(current -> current.project == null);
    }

    /** Starts again, with the bundled font and no settings. */
    public void newProject() {
        afterSaving(() -> begin(Source.BUNDLED, Settings.DEFAULTS, false));
    }

    /** Leaves the project and its settings, and keeps its font or atlas on show. */
    public void closeProject() {
        afterSaving(() -> {
            Settings bare = Source.onlyFile(workspace.settings()).without(CheckSettings.APPLY);
            begin(Source.BUNDLED.withSettings(bare), bare, false);
        });
    }

    public void open() {
        workspace
                .dialogs()
                .chooseToOpen("Open a Font, an Atlas, a Project or a Screenshot")
                .ifPresent(file -> open(file.toString()));
    }

    public void open(String name) {
        workspace.run(inspection -> Opening.named(name, inspection), this::follow);
    }

    /** Makes the example, and opens it on the verdict about its screenshot. */
    public void openExample() {
        afterSaving(() -> workspace.run(inspection -> Example.write(inspection, Example.usualFolder()), example -> {
            workspace.viewProperty().set(ViewName.GAME);
            begin(example, example.settings(), false);
        }));
    }

    /** Asks for a picture, and opens it as a grid, a strip or a bare texture. */
    public void openPictureAsFont() {
        workspace.dialogs().chooseToOpen("Open a Picture as a Font").ifPresent(this::openAsFont);
    }

    /** Opens a picture as a font. If it had been taken for the game's screenshot, it is that no longer. */
    public void openAsFont(Path picture) {
        if (!ImageFile.hasImageName(picture)) {
            open(picture.toString());
            return;
        }
        if (workspace.settings().get(CompareSettings.GAME_SCREENSHOT).equals(Optional.of(picture))) {
            Screenshots.close(workspace);
        }
        workspace.viewProperty().set(ViewName.ATLAS);
        open(Source.picture(picture, workspace.settings()));
    }

    /** Takes the files of one drop, of which there is at least one. */
    public void drop(List<Path> files) {
        workspace.run(inspection -> Opening.dropped(files, inspection), this::follow);
    }

    public void open(Source source) {
        open(source, () -> open(source));
    }

    public void save() {
        save(state.get().project, () -> {});
    }

    public void saveAs() {
        save(null, () -> {});
    }

    /** Runs {@code next} once no work would be lost by it: at once, after a save, or never if the user cancels. */
    public void afterSaving(Runnable next) {
        if (unsaved().isEmpty()) {
            next.run();
        } else {
            askToSave(next, next);
        }
    }

    private void offerAsFont(Path screenshot) {
        workspace.run(_ -> Opening.looksLikeAFont(screenshot), likely -> {
            if (likely
                    && workspace.settings().get(CompareSettings.GAME_SCREENSHOT).equals(Optional.of(screenshot))) {
                workspace
                        .noticeProperty()
                        .set(Notice.offer(
                                "This picture looks more like a sheet of glyphs than a screenshot.",
                                List.of(new Notice.Action("Open as a Font", () -> openAsFont(screenshot)))));
            }
        });
    }

    /** Only the Atlas view shows what was guessed of a picture, so elsewhere a notice does when the picture opens. */
    private void announceGuesses(@Nullable Subject before, @Nullable Subject now) {
        if (now == null
                || workspace.viewProperty().get() == ViewName.ATLAS
                || (before != null && before.path().equals(now.path()))) {
            return;
        }
        now.descriptor()
                .flatMap(AtlasFile::slicing)
                .filter(slicing -> !slicing.guesses().isEmpty())
                .ifPresent(slicing -> workspace
                        .noticeProperty()
                        .set(Notice.offer(String.join(" ", slicing.guesses()), List.of(review))));
    }

    private void follow(Opening opening) {
        switch (opening) {
            // After a save the file is read again, since it may be the project that was saved.
            case Opening.OfSource(Source source, String name) -> open(source, () -> open(name));
            case Opening.OfPages(List<Path> pages) -> workspace.set(PageSettings.FILES, pages);
            case Opening.OfScreenshot(Path file) -> Screenshots.show(workspace, file);
            case Opening.OfStrings(List<Path> files) ->
                workspace.change(null, settings -> TextSettings.withTables(settings, files));
            case Opening.OfOffer(FontOffer offer) ->
                workspace
                        .noticeProperty()
                        .set(Notice.offer(
                                offer.invitation(),
                                offer.fonts().stream()
                                        .map(font -> new Notice.Action(
                                                String.valueOf(font.getFileName()), () -> open(font.toString())))
                                        .toList()));
        }
    }

    /** Asks about unsaved changes, unless both documents are untitled and every change carries over to the new one. */
    private void open(Source chosen, Runnable afterSave) {
        Source source =
                chosen.definition() == null ? chosen.withSettings(Example.leftBehind(chosen.settings())) : chosen;
        Settings next = source.settings();
        List<Setting<?>> unsaved = unsaved();
        boolean browsing = state.get().project == null && source.definition() == null;
        boolean carriedOver = browsing
                && unsaved.stream()
                        .allMatch(setting ->
                                next.get(setting).equals(workspace.settings().get(setting)));
        if (unsaved.isEmpty() || carriedOver) {
            begin(source, next.without(unsaved), browsing);
        } else {
            askToSave(afterSave, () -> begin(source, next, false));
        }
    }

    /** The project's name changes together with the settings, or Save could write the new ones to the old file. */
    private void begin(Source source, Settings saved, boolean undoable) {
        boolean leavesExample = Example.isOpenIn(workspace.settings());
        State before = Objects.requireNonNullElse(previous, state.get());
        previous = before;
        state.set(new State(source.definition(), source.isProject() ? source.definition() : null, saved));
        workspace.editor().open(source.settings(), opened -> {
            previous = null;
            if (!opened) {
                state.set(before);
                return;
            }
            if (!undoable || before.project != null) {
                workspace
                        .editor()
                        .clearHistory(); // Or an undo would put the last document's settings under this one's name.
            }
            Optional.ofNullable(source.definition())
                    .or(() -> source.settings()
                            .get(FontSettings.SOURCE)
                            .filter(_ -> !Example.isOpenIn(source.settings())))
                    .ifPresent(preferences::addRecent);
            if (leavesExample
                    && !source.settings().has(CompareSettings.GAME_SCREENSHOT)
                    && workspace.viewProperty().get() == ViewName.GAME) {
                workspace.viewProperty().set(ViewName.GLYPH);
            }
            if (!source.notes().isEmpty()) {
                workspace.noticeProperty().set(Notice.warning(String.join(" ", source.notes())));
            }
        });
    }

    private void askToSave(Runnable afterSave, Runnable afterDiscard) {
        workspace
                .dialogs()
                .askToSave(
                        name(),
                        unsaved().contains(CheckSettings.APPLY)
                                && workspace.settings().has(CheckSettings.APPLY))
                .ifPresent(answer -> {
                    switch (answer) {
                        case SAVE -> save(state.get().project, afterSave);
                        case DISCARD -> afterDiscard.run();
                    }
                });
    }

    private void save(@Nullable Path known, Runnable next) {
        State saving = state.get();
        Optional.ofNullable(known)
                .or(() -> workspace.exports().chooseFile("Save the Project", ProjectFile.EXTENSION))
                .ifPresent(file -> workspace.run(inspection -> write(inspection, file, saving.project), settings -> {
                    // Another document may have been opened while a slow disk was writing this one.
                    if (settings.get(FontSettings.SOURCE)
                            .equals(workspace.settings().get(FontSettings.SOURCE))) {
                        state.set(new State(file, file, settings));
                    }
                    preferences.addRecent(file);
                    workspace.noticeProperty().set(Notice.done("Saved " + file + "."));
                    next.run();
                }));
    }

    /** The open project is the one input that a project may replace. */
    private Settings write(Inspection inspection, Path file, @Nullable Path own) {
        List<Path> inputs = workspace.exports().inputs().stream()
                .filter(input -> !input.equals(own))
                .toList();
        ProjectFile.write(inspection.settings(), file, inputs);
        return inspection.settings();
    }

    private void countFixesAsSaved(Settings exported) {
        State now = state.get();
        if (now.project == null
                && exported.get(FontSettings.SOURCE).equals(workspace.settings().get(FontSettings.SOURCE))) {
            state.set(new State(
                    now.definition, null, now.saved.with(CheckSettings.APPLY, exported.get(CheckSettings.APPLY))));
        }
    }

    /** The changed settings. Outside a project, the choice of a file and a return to a default do not count, nor does anything done to the example. */
    private List<Setting<?>> unsaved() {
        Settings now = workspace.settings();
        Settings saved = state.get().saved;
        Stream<Setting<?>> all = Stream.concat(Stream.of(FontSettings.SOURCE), AllSettings.options().stream());
        Predicate<Setting<?>> changed = setting -> !now.get(setting).equals(saved.get(setting));
        if (state.get().project != null) {
            return all.filter(changed.or(setting -> now.has(setting) != saved.has(setting)))
                    .toList();
        }
        if (Example.isOpenIn(now)) {
            return List.of();
        }
        Settings work = Source.withoutFile(now).with(CheckSettings.APPLY, now.get(CheckSettings.APPLY));
        return all.filter(work::has).filter(changed).toList();
    }

    private String name() {
        Path file = state.get().project;
        Subject subject = workspace.subjectProperty().get();
        if (file != null) {
            return String.valueOf(file.getFileName());
        }
        return subject == null ? "Untitled" : subject.title();
    }
}
