package org.glyphscope.ui.game;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.glyphscope.check.Finding;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.check.game.GameVerdict.Outcome;
import org.glyphscope.game.GameLine;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.inspect.game.GameReport;
import org.glyphscope.inspect.game.LinePictures;
import org.glyphscope.inspect.game.SearchEdits;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.ui.model.Attempt;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.jspecify.annotations.Nullable;

/** The Game view's state and results, and what can be done with them. The view and its menu share it. */
public final class GameModel {
    /** The report, if there is a screenshot, and the settings that it answers. */
    private record Answer(Settings settings, Attempt<Optional<GameReport>> report) {}

    /** One line that was found. {@code index} is its place in the report. */
    record Line(int index, GameLine found, GameVerdict verdict) {}

    /** The selected line's three pictures. */
    record Closeup(Pixels screenshot, Line line, LinePictures pictures) {}

    final Workspace workspace;
    final Camera camera = new Camera();

    // Results. Each is null or empty until the first comes, and while there is no screenshot.
    final ObjectProperty<@Nullable Pixels> screenshot = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable GameReport> report = new SimpleObjectProperty<>();
    final ObjectProperty<List<Line>> lines = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<@Nullable Line> selected = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Closeup> closeup = new SimpleObjectProperty<>();
    /** Why the screenshot cannot be searched, as when its file is gone. */
    final ObjectProperty<@Nullable String> refusal = new SimpleObjectProperty<>();

    /** Whether the fixes in force give another atlas, as against only another way to draw it. */
    final BooleanProperty atlasChanged = new SimpleBooleanProperty();

    final ObservableValue<Boolean> hasScreenshot;
    /** Whether what is on show answers earlier settings, because the search is under way or was cancelled. */
    final BooleanBinding pending;

    private final ObjectProperty<@Nullable Settings> answered = new SimpleObjectProperty<>();
    /** The part of the screenshot that the user pointed at last. The selection stays there as lines come and go. */
    private Rect attention = Rect.EMPTY;

    public GameModel(Workspace workspace) {
        this.workspace = workspace;
        hasScreenshot = workspace.valueOf(CompareSettings.GAME_SCREENSHOT).map(Optional::isPresent);
        pending = Bindings.createBooleanBinding(
                () -> !workspace.settings().equals(answered.get()), workspace.settingsProperty(), answered);
        workspace.valueOf(CompareSettings.GAME_LINE).subscribe((_, _) -> attention = Rect.EMPTY);
    }

    /** Keeps the results up to date while {@code owner} is on show. */
    void watch(Node owner) {
        workspace.watch(
                owner,
                inspection -> Attempt.of(() -> inspection.get(GameStages.SCREENSHOT)),
                attempt -> showScreenshot(valueOf(attempt)));
        workspace.watch(
                owner,
                inspection -> new Answer(inspection.settings(), Attempt.of(() -> inspection.get(GameReport.STAGE))),
                answer -> {
                    refusal.set(answer.report.refusal());
                    GameReport latest = valueOf(answer.report);
                    if (latest != null) {
                        showScreenshot(latest.frame().screenshot());
                    }
                    showReport(latest);
                    answered.set(answer.settings);
                });
        workspace.watch(
                owner,
                inspection -> Attempt.of(() -> Fixes.atlasIsChanged(inspection)),
                changed -> atlasChanged.set(Boolean.TRUE.equals(changed.value())));
        workspace.watch(
                owner,
                Bindings.createObjectBinding(() -> Optional.ofNullable(selected.get()), selected),
                (inspection, line) -> line.flatMap(chosen -> closeupOf(inspection, chosen)),
                latest -> latest.ifPresent(closeup::set));
    }

    void select(Line line) {
        attention = line.found.bounds();
        selected.set(line);
    }

    /** Selects the line that is {@code steps} further down, going round at the ends. */
    void step(int steps) {
        Line from = selected.get();
        if (from != null) {
            select(lines.get().get(Math.floorMod(from.index + steps, lines.get().size())));
        }
    }

    /**
     * The selected line's verdict while any line has a fault, or if it is not explained. Otherwise the frame's, which
     * also tells of the atlas's own faults.
     */
    Optional<GameVerdict> verdict() {
        return Optional.ofNullable(selected.get())
                .map(Line::verdict)
                .filter(own -> faultyLines() > 0 || own.outcome() == Outcome.UNEXPLAINED)
                .or(() -> Optional.ofNullable(report.get()).map(GameReport::verdict));
    }

    long faultyLines() {
        return lines.get().stream()
                .filter(line -> line.verdict.outcome() == Outcome.FAULTY)
                .count();
    }

    /** Looks for text in a box too, and keeps the lines that were found. */
    void searchIn(Rect box) {
        attention = box;
        workspace.change(null, settings -> SearchEdits.alsoIn(settings, found(), box));
    }

    /** Says what the selected line reads or, when none was found, what to look for. */
    void correct(String text) {
        Line line = selected.get();
        workspace.change(null, settings -> SearchEdits.reading(settings, found(), line == null ? 0 : line.index, text));
    }

    /** Forgets the user's boxes and corrections. */
    public void readAgain() {
        workspace.change(null, SearchEdits::afresh);
    }

    public ObservableValue<Boolean> nothingToForget() {
        return workspace.settingsProperty().map(settings -> !SearchEdits.isNarrowed(settings));
    }

    public void fix() {
        fixable().ifPresent(finding -> workspace.change(null, settings -> Fixes.applied(settings, finding)));
    }

    public ObservableValue<Boolean> nothingToFix() {
        return Bindings.createBooleanBinding(() -> pending.get() || fixable().isEmpty(), pending, selected, report);
    }

    /** Shows the selected line in the Batch view, drawn as the game drew it. */
    public void openInBatch() {
        Optional.ofNullable(selected.get()).ifPresent(line -> Screenshots.openInBatch(workspace, line.index));
    }

    public ObservableValue<Boolean> noLine() {
        return pending.or(selected.isNull());
    }

    Optional<Finding> fixable() {
        return verdict()
                .filter(verdict -> verdict.outcome() == Outcome.FAULTY)
                .map(GameVerdict::finding)
                .filter(finding -> finding.fix() != null);
    }

    private List<GameLine> found() {
        return lines.get().stream().map(Line::found).toList();
    }

    private void showScreenshot(@Nullable Pixels picture) {
        if (!Objects.equals(picture, screenshot.get())) {
            attention = Rect.EMPTY;
            showReport(null);
            screenshot.set(picture);
            camera.fit();
        }
    }

    private void showReport(@Nullable GameReport latest) {
        List<Line> all = latest == null
                ? List.of()
                : IntStream.range(0, latest.lines().size())
                        .mapToObj(i -> new Line(
                                i, latest.frame().lines().get(i), latest.lines().get(i)))
                        .toList();
        report.set(latest);
        lines.set(all);
        selected.set(latest == null ? null : toSelect(all, latest.verdict()).orElse(null));
        if (all.isEmpty()) {
            closeup.set(null);
        } else {
            attention = Objects.requireNonNull(selected.get()).found.bounds();
        }
    }

    /** Where the user pointed, or else the line that the settings name, or else one that bears out the frame's verdict. */
    private Optional<Line> toSelect(List<Line> all, GameVerdict frame) {
        Optional<Integer> named = workspace.settings().get(CompareSettings.GAME_LINE);
        return all.stream()
                .max(Comparator.comparingLong((Line line) ->
                                line.found.bounds().intersection(attention).area())
                        .thenComparing(line -> named.equals(Optional.of(line.index + 1)))
                        .thenComparing(line -> line.verdict.outcome() == frame.outcome())
                        .thenComparing(line -> line.verdict.cause().equals(frame.cause())));
    }

    /** Empty when the line belongs to an earlier search, in which case another is about to be selected. */
    private static Optional<Closeup> closeupOf(Inspection inspection, Line line) {
        return Optional.ofNullable(valueOf(Attempt.of(() -> inspection.get(GameStages.FRAME))))
                .filter(frame -> frame.lines().indexOf(line.found) == line.index)
                .map(frame -> new Closeup(frame.screenshot(), line, LinePictures.of(inspection, line.index)));
    }

    private static <V> @Nullable V valueOf(Attempt<Optional<V>> attempt) {
        return Optional.ofNullable(attempt.value()).flatMap(value -> value).orElse(null);
    }
}
