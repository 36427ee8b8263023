package org.glyphscope.ui.game;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.check.game.GameVerdict.Outcome;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.ui.findings.FindingsModel;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.BackgroundWork;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The cause and the cure, with a button for the next step. While the search runs, its progress and Cancel. */
final class VerdictBanner extends HBox {
    private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");
    /** A cause of more letters than this is set smaller. */
    private static final int SHORT_CAUSE = 80;

    private final GameModel model;
    private final Workspace workspace;
    private final ObservableValue<Optional<Path>> savedTo;
    private final FontIcon icon = new FontIcon();
    private final Label cause = Controls.wrapped(new Label());
    private final Label cure = Controls.wrapped(new Label());
    private final HBox actions = Controls.row();

    private final Node progress;
    private final Button fix;
    private final Button attach;
    private final Button save;
    private final Button resume;
    private final Button open;
    private final Button openAsFont;
    private final Button close;

    VerdictBanner(GameModel model, Document document, FindingsModel findings) {
        this.model = model;
        workspace = model.workspace;
        savedTo = workspace.exports().fixesSavedTo();
        progress = progress();
        fix = Controls.explained(
                Controls.styled(button("game-fix", "Fix", Feather.TOOL, model::fix), Styles.ACCENT), "");
        attach = Controls.explained(
                findings.attachButton("game-attach"),
                "With the font that the atlas was made from, Fix can build it at the right size");
        save = Controls.styled(
                button("game-save", "Save Fixed Atlas…", Feather.SAVE, findings::saveFixed), Styles.ACCENT);
        resume = button("game-resume", "Search Again", Feather.SEARCH, workspace::resume);
        open = button("game-open-source", "Open Atlas or Font…", Feather.FOLDER, document::open);
        openAsFont = button(
                "game-open-as-font",
                "Open Picture as Font",
                Feather.GRID,
                () -> workspace.settings().get(CompareSettings.GAME_SCREENSHOT).ifPresent(document::openAsFont));
        close = button("game-dismiss", "Close", Feather.X, () -> Screenshots.close(workspace));

        cause.setId("game-cause");
        cure.setId("game-cure");
        VBox words = Controls.styled(
                new VBox(cause, Controls.shownWhen(cure, cure.textProperty().isNotEmpty())), "words");
        HBox.setHgrow(words, Priority.ALWAYS);
        actions.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(Controls.styled(new StackPane(icon), "badge"), words, actions);
        getStyleClass().add("game-verdict");
        setMinHeight(USE_PREF_SIZE);

        BackgroundWork work = workspace.background();
        Stream.<ObservableValue<?>>of(
                        model.report,
                        model.selected,
                        model.refusal,
                        model.pending,
                        model.closeup,
                        model.atlasChanged,
                        savedTo,
                        work.busy(),
                        work.slow())
                .forEach(each -> each.subscribe(_ -> update()));
    }

    /** A verdict stays on show, under the progress bar, until the next is ready. */
    private void update() {
        BackgroundWork work = workspace.background();
        GameVerdict verdict = model.verdict().orElse(null);
        String refusal = model.refusal.get();
        if (model.pending.get() && !work.busy().get()) {
            show(Badge.SEARCH, "The search was stopped.", "Drag a box around the text to search only there.", resume);
        } else if (refusal != null && !model.pending.get()) {
            show(Badge.ERROR, "The screenshot cannot be searched.", refusal, close);
        } else if (verdict == null) {
            show(Badge.SEARCH, "Looking for your text…", "Each line is replayed until its pixels match.", progress);
        } else {
            Node[] next = model.pending.get() && work.slow().get() ? new Node[] {progress} : nextSteps(verdict);
            show(Badge.of(verdict.outcome()), verdict.cause(), cureOf(verdict), next);
        }
    }

    /** A sound line must not be taken for a sound frame. */
    private String cureOf(GameVerdict verdict) {
        long others = model.faultyLines();
        return verdict.outcome() == Outcome.SOUND && others > 0
                ? "That is this line alone: " + Words.count(others, "other") + (others == 1 ? " has" : " have")
                        + " a fault."
                : verdict.cure();
    }

    private Node[] nextSteps(GameVerdict verdict) {
        Optional<Fix> offered = model.fixable().map(Finding::fix);
        offered.ifPresent(change -> fix.setAccessibleHelp(change.title()));
        GameModel.Closeup closeup = model.closeup.get();
        boolean wantsFont = closeup != null && closeup.pictures().wantsFont();
        return switch (verdict.outcome()) {
            case FAULTY ->
                Stream.concat(
                                Stream.of(attach).filter(_ -> wantsFont),
                                offered.stream().map(_ -> fix))
                        .toArray(Node[]::new);
            case FIXED, SOUND ->
                model.atlasChanged.get() && savedTo.getValue().isEmpty() ? new Node[] {save} : new Node[0];
            case NOT_FOUND -> new Node[] {open, openAsFont};
            case UNEXPLAINED -> new Node[] {open};
        };
    }

    private void show(Badge badge, String headline, String advice, Node... steps) {
        badge.tint(this);
        icon.setIconCode(badge.icon);
        cause.setText(headline);
        cause.pseudoClassStateChanged(LONG, headline.length() > SHORT_CAUSE);
        cure.setText(advice);
        List<Node> wanted = List.of(steps);
        if (!actions.getChildren().equals(wanted)) {
            actions.getChildren().setAll(wanted);
        }
    }

    private Node progress() {
        ProgressBar bar = new ProgressBar(0);
        bar.setId("game-progress");
        bar.setAccessibleText("The search's progress");
        bar.progressProperty()
                .bind(workspace
                        .background()
                        .progressProperty()
                        .map(done -> Objects.requireNonNull(done).share())
                        .orElse(ProgressBar.INDETERMINATE_PROGRESS));
        Button cancel = button("game-cancel", "Cancel", Feather.X, () -> {
            workspace.cancel();
            workspace.noticeProperty().set(null); // The banner says it.
        });
        return Controls.styled(Controls.row(bar, cancel), "searching");
    }

    private static Button button(String id, String text, Feather icon, Runnable action) {
        Button button = Controls.button(text, icon, action);
        button.setId(id);
        return button;
    }
}
