package org.glyphscope.ui.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.scene.Node;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Failures;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.diff.DiffStages;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Inspector;
import org.glyphscope.stage.Stage;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.jspecify.annotations.Nullable;

/**
 * The view model that all views share: the settings, the one selection, and the way to results. A view never computes;
 * it {@link #watch}es. Settings from which no atlas can be had are rolled back, with a sentence that says why.
 */
public final class Workspace implements AutoCloseable {
    private final Inspector inspector;
    private final Dialogs dialogs;
    private final BackgroundWork background = new BackgroundWork();
    private final BackgroundWork.Lane atlasLane = background.lane();
    private final FileWatch fileWatch = new FileWatch(this::reload);
    private final Exports exports = new Exports(this, fileWatch);
    private final Comparing comparing = new Comparing(this);
    private final SettingsEditor editor;
    private final List<Runnable> watches = new ArrayList<>();
    private final Map<Node, ObservableSet<BackgroundWork.Lane>> unanswered = new HashMap<>();

    private final ReadOnlyObjectWrapper<@Nullable Subject> subject = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<GlyphId> selection = new SimpleObjectProperty<>(GlyphId.ofCharacter('j'));
    private final ObjectProperty<ViewName> view = new SimpleObjectProperty<>(ViewName.GLYPH);
    private final ObjectProperty<@Nullable Spotlight> spotlight = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Notice> notice = new SimpleObjectProperty<>();
    private final StringProperty pointer = new SimpleStringProperty("");

    private final ObjectProperty<UnaryOperator<Settings>> completion =
            new SimpleObjectProperty<>(UnaryOperator.identity());
    private final ObservableValue<Settings> shown;

    private Consumer<ViewName> beforeReveal = _ -> {};

    /** Whether the notice is about a file that changed on disk into something unreadable, as when half written. */
    private boolean unreadable;

    /** Nothing is loaded until a {@link Document} opens a source. */
    public Workspace(Inspector inspector, Dialogs dialogs, Settings start) {
        this.inspector = inspector;
        this.dialogs = dialogs;
        editor = new SettingsEditor(start, notice, this::settingsChanged, this::reload);
        shown = completion.flatMap(complete -> settingsProperty().map(complete));
    }

    public Settings settings() {
        return settingsProperty().get();
    }

    public ReadOnlyObjectProperty<Settings> settingsProperty() {
        return editor.settingsProperty();
    }

    /** The settings as the controls show them: the user's, and whatever the view on show draws with in place of a default. */
    public ObservableValue<Settings> shownSettings() {
        return shown;
    }

    /** Adds to the user's settings what the view on show draws with, as Batch does with the values found in a screenshot. */
    public ObjectProperty<UnaryOperator<Settings>> completionProperty() {
        return completion;
    }

    public <T> ObservableValue<T> valueOf(Setting<T> setting) {
        return shown.map(current -> current.get(setting));
    }

    /** The open font or atlas; null until the first has loaded. */
    public ReadOnlyObjectProperty<@Nullable Subject> subjectProperty() {
        return subject.getReadOnlyProperty();
    }

    /** Whether a font is open, and not an atlas: the font's and the builder's settings have an effect only then. */
    public ObservableValue<Boolean> isFontOpen() {
        return subject.map(open -> Objects.requireNonNull(open).outlines().isPresent())
                .orElse(true);
    }

    public ObjectProperty<GlyphId> selectionProperty() {
        return selection;
    }

    public ObjectProperty<ViewName> viewProperty() {
        return view;
    }

    /** What the views are asked to mark. A change of settings clears it. */
    public ObjectProperty<@Nullable Spotlight> spotlightProperty() {
        return spotlight;
    }

    public ObjectProperty<@Nullable Notice> noticeProperty() {
        return notice;
    }

    /** What is under the pointer, for the status bar. */
    public StringProperty pointerProperty() {
        return pointer;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public BackgroundWork background() {
        return background;
    }

    public SettingsEditor editor() {
        return editor;
    }

    public Exports exports() {
        return exports;
    }

    public Comparing comparing() {
        return comparing;
    }

    /** Opens a view at some evidence. */
    public void reveal(Spotlight evidence) {
        beforeReveal.accept(evidence.view());
        view.set(evidence.view());
        spotlight.set(null);
        spotlight.set(evidence);
    }

    /** {@code action} is told the view that evidence is about to be shown in. */
    public void setBeforeReveal(Consumer<ViewName> action) {
        beforeReveal = action;
    }

    public <T> void set(Setting<T> setting, T value) {
        change(setting, current -> current.with(setting, value));
    }

    /** Sets an option as the command line spells it; no words put back its default. */
    public void setWords(Setting<?> setting, List<String> words) {
        change(setting, current -> words.isEmpty() ? current.without(setting) : current.withWords(setting, words));
    }

    /** One step that can be undone. Quick changes with the same {@code mergeKey}, as in a drag, are one step together. */
    public void change(@Nullable Object mergeKey, UnaryOperator<Settings> change) {
        try {
            editor.change(mergeKey, change);
        } catch (BadInputException e) {
            fail(e);
        }
    }

    /** Stops all work, and rolls back a change that has no atlas yet. */
    public void cancel() {
        if (background.busy().get() && editor.isAccepted(settings())) {
            notice.set(Notice.warning("Stopped. Some of what is shown may be out of date until the next change."));
        }
        background.cancelAll();
        editor.rollBack();
    }

    /** Starts again the work that was stopped. */
    public void resume() {
        notice.set(null);
        reload();
    }

    /** Hands a stage's value to {@code show} whenever it changes, while {@code owner} is in a scene. */
    public <V> void watch(Node owner, Stage<V> stage, Consumer<V> show) {
        watch(owner, inspection -> inspection.get(stage), show);
    }

    /** Watches a result that is computed from stages, off the FX thread. */
    public <V> void watch(Node owner, Function<Inspection, V> work, Consumer<V> show) {
        watch(owner, new SimpleObjectProperty<>(work), (inspection, _) -> work.apply(inspection), show);
    }

    /**
     * Watches a result that also depends on view state, such as the selection. {@code work} runs off the FX thread
     * after every change of the key, the settings or a file, so it must touch no control, and leave heavy work to stages.
     */
    public <K, V> void watch(Node owner, ObservableValue<K> key, BiFunction<Inspection, K, V> work, Consumer<V> show) {
        BackgroundWork.Lane lane = background.lane();
        ObjectProperty<V> latest = new SimpleObjectProperty<>();
        latest.addListener(_ -> show.accept(latest.get()));
        Runnable refresh = () -> {
            lane.cancel();
            unanswered(owner).add(lane);
            if (owner.getScene() != null && subject.get() != null && editor.isAccepted(settings())) {
                Settings current = settings();
                K wanted = key.getValue();
                lane.submit(
                        job -> work.apply(inspector.inspect(current, job), wanted),
                        result -> {
                            latest.set(result);
                            unanswered(owner).remove(lane);
                        },
                        this::fail);
            }
        };
        watches.add(refresh);
        key.addListener((_, _, _) -> refresh.run());
        owner.sceneProperty().subscribe(_ -> refresh.run());
    }

    /** Whether what {@code owner} watches has yet to answer the settings in force, as when its work was stopped. */
    public ObservableValue<Boolean> isOutOfDate(Node owner) {
        return Bindings.isNotEmpty(unanswered(owner));
    }

    /** Does one piece of work, such as an export, under the settings of this moment. A failure becomes the notice. */
    public <V> void run(Function<Inspection, V> work, Consumer<V> then) {
        Settings current = settings();
        background.lane().submit(job -> work.apply(inspector.inspect(current, job)), then, this::fail);
    }

    /** Reads again whichever files have changed. */
    private void reload() {
        Settings tried = settings();
        atlasLane.submit(
                job -> {
                    Inspection inspection = inspector.inspect(tried, job);
                    try {
                        inspection.get(AtlasStages.DRAWN);
                        inspection.get(SourceStages.FONT);
                        // Its files are watched too, but a fault in them must not take the open source away.
                        var _ = Attempt.of(() -> DiffStages.open(inspection));
                        return inspection.get(SourceStages.SUBJECT);
                    } finally {
                        if (!job.isCancelled()) {
                            fileWatch.follow(inspection.stamps());
                        }
                    }
                },
                open -> accept(tried, open),
                failure -> {
                    unreadable = editor.isAccepted(tried);
                    editor.rollBack();
                    fail(failure);
                });
    }

    public void fail(Throwable failure) {
        notice.set(Notice.error(Failures.sentence(failure)));
        if (!Failures.isBadInput(failure)) {
            System.getLogger("glyphscope").log(System.Logger.Level.ERROR, "Unexpected failure", failure);
        }
    }

    /** Stops the work. The inspector may be closed once {@link #awaitEnd} has returned. */
    @Override
    public void close() {
        fileWatch.close();
        background.close();
    }

    /** Waits for the cancelled work to end. Not for the FX thread. */
    public void awaitEnd() {
        background.awaitEnd();
    }

    private void settingsChanged() {
        spotlight.set(null);
        refreshWatches(); // Cancels their work, which starts again once the settings are accepted.
        reload();
    }

    private void accept(Settings good, Subject open) {
        if (unreadable) {
            unreadable = false;
            notice.set(null);
        }
        subject.set(open);
        editor.accept(good);
        if (!open.has(selection.get())) {
            selection.set(open.firstGlyph());
        }
        refreshWatches();
    }

    /** The owner's watches whose last result is for earlier settings. */
    private ObservableSet<BackgroundWork.Lane> unanswered(Node owner) {
        return unanswered.computeIfAbsent(owner, _ -> FXCollections.observableSet(new HashSet<>()));
    }

    private void refreshWatches() {
        List.copyOf(watches).forEach(Runnable::run);
    }
}
