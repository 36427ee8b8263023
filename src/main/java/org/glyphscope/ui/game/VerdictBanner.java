package org.glyphscope.ui.game;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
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
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.BackgroundWork;
import org.glyphscope.ui.model.Document;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The cause and the cure, with a button for the next step. While the search runs, its progress and Cancel. */
final class VerdictBanner extends HBox {
    private final GameModel model;
    private final Workspace workspace;
    private final FontIcon icon = new FontIcon();
    private final Label cause = Controls.wrapped(new Label());
    private final Label cure = Controls.wrapped(new Label());
    private final HBox actions = Controls.row();

    private final Node progress;
    private final Button fix;
    private final Button resume;
    private final Button open;
    private final Button close;

    VerdictBanner(GameModel model, Document document) {
        this.model = model;
        workspace = model.workspace;
        progress = progress();
        fix = Controls.explained(
                Controls.styled(button("game-fix", "Fix", Feather.TOOL, model::fix), Styles.ACCENT), "");
        resume = button("game-resume", "Search Again", Feather.SEARCH, workspace::resume);
        open = button("game-open-source", "Open Atlas or Font…", Feather.FOLDER, document::open);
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
                        model.report, model.selected, model.refusal, model.pending, work.busy(), work.slow())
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
            Node next = model.pending.get() && work.slow().get() ? progress : nextStep(verdict);
            show(Badge.of(verdict.outcome()), verdict.cause(), verdict.cure(), next);
        }
    }

    private @Nullable Node nextStep(GameVerdict verdict) {
        Optional<Fix> offered = model.fixable().map(Finding::fix);
        offered.ifPresent(change -> fix.setAccessibleHelp(change.title()));
        return offered.isPresent() ? fix : verdict.outcome() == Outcome.NOT_FOUND ? open : null;
    }

    private void show(Badge badge, String headline, String advice, @Nullable Node action) {
        badge.tint(this);
        icon.setIconCode(badge.icon);
        cause.setText(headline);
        cure.setText(advice);
        List<Node> wanted = Stream.ofNullable(action).toList();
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
                        .orElse(0.0));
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
