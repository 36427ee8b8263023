package org.glyphscope.ui.shell;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.ui.batch.VerdictLine;
import org.glyphscope.ui.kit.Controls;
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
        add(findings);
        add(atlasSummary(workspace));
        add(VerdictLine.summary(workspace));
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
