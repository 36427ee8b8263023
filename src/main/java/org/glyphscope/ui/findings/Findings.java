package org.glyphscope.ui.findings;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Diagnosis;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Severity;
import org.glyphscope.engine.Verdict;
import org.glyphscope.inspect.EngineStages;
import org.glyphscope.report.EngineTable;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.strings.StringsTab;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The parts that the diagnosis adds to the window, whichever view is shown. */
public final class Findings {
    private final Workspace workspace;
    private final Button status = Controls.styled(new Button(), Styles.FLAT);
    private final FindingsModel model;
    private final StringsTab strings;
    private final FindingCard card;
    private final DetailTab list = new DetailTab("findings", "Findings", null);

    public Findings(Workspace workspace) {
        this.workspace = workspace;
        model = new FindingsModel(workspace, status);
        strings = new StringsTab(workspace, FindingList::icon);
        card = new FindingCard(
                workspace, model, strings, () -> list.getContent().requestFocus());
        list.setContent(new FindingList(model, new LackingInputs(workspace, model, strings), card::focusAction));
        status.setId("findings-summary");
        status.setOnAction(_ -> model.step(1));
        Controls.explained(status, "Show the next finding (F8)");
        model.results().subscribe((_, results) -> summarize(results.diagnosis()));
        onSelect(() -> list.getTabPane().getSelectionModel().select(list));
    }

    /** Runs {@code action} whenever another finding is selected. */
    public void onSelect(Runnable action) {
        model.selected().subscribe((_, rule) -> rule.ifPresent(_ -> action.run()));
    }

    public FindingsModel model() {
        return model;
    }

    /** The count of findings, for the status bar. The diagnosis runs while this is in the scene. */
    public Region status() {
        return status;
    }

    public List<DetailTab> tabs() {
        return List.of(list, DetailTab.lazy("engines", "Engines", engineTable()), strings);
    }

    /** The selected finding, for the top of the side panel. It takes no room while none is selected. */
    public Node card() {
        return card;
    }

    /** What is checked, for the foot of the side panel. */
    public Node settings() {

        Button report = Controls.button("Export Report…", Feather.FILE_TEXT, model::saveReport);
        report.setId("report");
        report.setMaxWidth(Double.MAX_VALUE);
        return new Section(workspace, "Check")
                .settingWhen(CheckSettings.TARGET, workspace.viewProperty().map(view -> view != ViewName.ATLAS))
                .settings(CheckSettings.MAX_TEXTURE, CheckSettings.IGNORE)
                .add(report)
                .folded();
    }

    private Region engineTable() {
        Table<Verdict> table = new Table<Verdict>("Engines", "Asking each engine's loader")
                .text("Engine", 116, verdict -> verdict.engine().title())
                .number("File line", 68, EngineTable::line)
                .text("Why", 240, EngineTable::whyAndAdvice);
        table.setId("engines");
        table.getColumns().add(1, verdictColumn());
        // The reason needs all the room that the short columns can spare.
        table.getColumns().subList(0, 3).forEach(column -> column.setMaxWidth(column.getPrefWidth()));
        Label caption = Controls.muted("");
        caption.setId("engines-caption");
        caption.setPadding(new Insets(4, 8, 4, 8));
        BorderPane pane = new BorderPane(table);
        workspace.watch(table, EngineStages.ALL, verdicts -> {
            table.setRows(EngineTable.worstFirst(verdicts));
            caption.setText(EngineTable.caption(verdicts).orElse(""));
            pane.setTop(caption.getText().isEmpty() ? null : caption);
        });
        return pane;
    }

    /** An icon and the weight of the word set each verdict apart, and its colour only repeats them. */
    private static TableColumn<Verdict, Verdict.Kind> verdictColumn() {
        TableColumn<Verdict, Verdict.Kind> column = new TableColumn<>("Verdict");
        column.setPrefWidth(112);
        column.setMinWidth(112);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(
                row -> new ReadOnlyObjectWrapper<>(row.getValue().outcome()));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(Verdict.@Nullable Kind kind, boolean empty) {
                super.updateItem(kind, empty);
                setGraphic(kind == null ? null : badge(kind));
            }
        });
        return column;
    }

    private static Label badge(Verdict.Kind kind) {
        Label badge =
                switch (kind) {
                    case REFUSES -> new Label("Refuses", FindingList.icon(Severity.ERROR));
                    case MISREADS -> new Label("Misreads", FindingList.icon(Severity.WARNING));
                    case UNKNOWN -> new Label("Unknown", new FontIcon(Feather.HELP_CIRCLE));
                    case LOADS -> new Label("Loads", FindingList.tick());
                };
        return Controls.styled(badge, "engine-verdict", Words.id(kind));
    }

    private void summarize(Diagnosis diagnosis) {
        List<Finding> findings = diagnosis.findings();
        list.setCount(findings.size());
        status.setText(diagnosis.summary());
        status.setGraphic(
                findings.isEmpty()
                        ? FindingList.tick()
                        : FindingList.icon(findings.getFirst().severity()));
    }
}
