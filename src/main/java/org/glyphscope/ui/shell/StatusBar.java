package org.glyphscope.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.ui.batch.VerdictLine;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.model.BackgroundWork;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** What is under the pointer, the work under way, and the state of the atlas and the drawing. */
public final class StatusBar extends HBox {
    public StatusBar(Workspace workspace, Region findings) {
        getStyleClass().add("status-bar");
        Label pointer = Controls.digits("");
        pointer.setId("pointer");
        pointer.textProperty().bind(workspace.pointerProperty());
        pointer.setMaxWidth(Double.MAX_VALUE);
        pointer.setPrefWidth(0);
        HBox.setHgrow(pointer, Priority.ALWAYS);
        getChildren().addAll(pointer, busyMark(workspace));
        add(Controls.shownWhen(findings, isCurrent(workspace, findings)));
        add(Controls.shownWhen(
                unchecked(workspace), isCurrent(workspace, findings).map(current -> !current)));
        for (Label summary : List.of(atlasSummary(workspace), VerdictLine.summary(workspace))) {
            add(Controls.shownWhen(summary, isCurrent(workspace, summary)));
        }
    }

    /** An item may show its last answer while the next is a moment away, but not during long work or after a stop. */
    private static ObservableValue<Boolean> isCurrent(Workspace workspace, Region item) {
        BackgroundWork work = workspace.background();
        ObservableValue<Boolean> stale = workspace.isOutOfDate(item);
        return Bindings.createBooleanBinding(
                () -> !stale.getValue() || (work.busy().get() && !work.slow().get()), stale, work.busy(), work.slow());
    }

    /** Stands in for the findings while they are not known. */
    private static Button unchecked(Workspace workspace) {
        BooleanBinding busy = workspace.background().busy();
        Button button = Controls.styled(Controls.button("", workspace::resume), Styles.FLAT);
        button.setId("unchecked");
        button.textProperty().bind(busy.map(working -> working ? "Checking…" : "Not checked"));
        button.disableProperty().bind(busy);
        return Controls.explained(button, "Check again");
    }

    private void add(Region item) {
        item.setMinWidth(USE_PREF_SIZE);
        getChildren().add(Controls.styled(item, "status-item"));
    }

    private static Label atlasSummary(Workspace workspace) {
        Label summary = new Label();
        summary.setId("atlas-summary");
        workspace.watch(
                summary,
                AtlasReport.USAGE,
                usage -> summary.setText(
                        Words.count(usage.pageCount(), "page") + ", " + Words.percent(usage.occupancy()) + " used"));
        return summary;
    }

    private static Node busyMark(Workspace workspace) {
        Label step = new Label();
        ProgressBar bar = new ProgressBar(0);
        bar.setAccessibleText("Progress");
        workspace.background().progressProperty().subscribe(progress -> {
            step.setText(progress == null ? "Working" : progress.step());
            bar.setProgress(progress == null ? 0 : progress.share());
        });
        Node mark = Controls.row(step, bar, Controls.iconButton("Stop working", Feather.X, workspace::cancel));
        mark.setId("busy");
        return Controls.shownWhen(mark, workspace.background().slow());
    }
}
