package org.glyphscope.ui.stress;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.stress.StressResult;
import org.glyphscope.inspect.stress.StressRun;
import org.glyphscope.job.Job;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.stress.StressChart.Measure;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** Runs the benchmark on the open font or atlas, and charts each result as it comes. */
public final class StressView implements View {
    private static final double[] COLUMN_WIDTHS = {300, 100, 76, 76, 80, 80, 80};

    private final Workspace workspace;
    private final List<StressResult> results = new ArrayList<>();
    private final ObjectProperty<Measure> measure = new SimpleObjectProperty<>(Measure.FRAME_RATE);
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final StressChart chart = new StressChart();
    private final ScrollPane picture = new ScrollPane(chart);
    private final Table<StressResult> table =
            new Table<>("Benchmark results", "Run the benchmark to measure this machine.");
    private final Label setting = Controls.note("");
    private final List<DetailTab> tabs = List.of(new DetailTab("stress", "Results", table));
    private final ToolStrip tools = new ToolStrip();
    private final Section section;
    private volatile Job job = Job.unwatched();

    public StressView(Workspace workspace) {
        this.workspace = workspace;
        picture.setFitToWidth(true);
        picture.setFitToHeight(true);
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY); // A narrow window scrolls it.
        table.setId("stress-results");
        table.columns(StressResult.COLUMNS, COLUMN_WIDTHS, StressResult::cells);

        Button run = Controls.styled(Controls.button("Run", Feather.PLAY, this::start), Styles.ACCENT);
        run.setId("run-stress");
        Button stop = Controls.button("Stop", Feather.SQUARE, () -> job.cancel());
        stop.setId("stop-stress");
        tools.add(
                Controls.shownWhen(run, running.not()),
                Controls.shownWhen(stop, running),
                Controls.named(
                        tools.modeButtons(List.of(Measure.values()), measure),
                        "Measure",
                        "Whole frames, or only the CPU's time to lay out and record one."));
        section = new Section(workspace, "Stress test")
                .add(Controls.note(
                        "40,000 ASCII glyphs a frame, through each encoding and through JavaFX's Canvas. A font is drawn at "
                                + Words.number(StressRun.DEFAULT_SIZE)
                                + " px."))
                .add(setting)
                .settings(DrawSettings.CAPACITY);
        measure.subscribe(_ -> show());
    }

    @Override
    public ToolStrip tools() {
        return tools;
    }

    @Override
    public Node picture() {
        return picture;
    }

    /** The chart does not zoom, so this moves nothing. */
    @Override
    public Camera camera() {
        return new Camera();
    }

    @Override
    public boolean zooms() {
        return false;
    }

    @Override
    public List<Node> sections() {
        return List.of(section);
    }

    @Override
    public List<DetailTab> tabs() {
        return tabs;
    }

    @Override
    public String values() {
        return StressResult.table(results).tabSeparated().collect(Collectors.joining("\n"));
    }

    private void start() {
        results.clear();
        show();
        running.set(true);
        workspace.run(this::measureAll, _ -> {});
    }

    /** Off the FX thread. */
    private boolean measureAll(Inspection current) {
        job = current.job();
        try {
            Inspection small = current.variant(current.settings().with(FontSettings.SIZE, StressRun.DEFAULT_SIZE));
            try (StressRun stress = new StressRun(small)) {
                String description = stress.describe();
                Platform.runLater(() -> setting.setText(description));
                stress.run(
                        CanvasText.besideWindow(small.get(SourceStages.SUBJECT), current.job()),
                        StressRun.DEFAULT_TIME,
                        result -> Platform.runLater(() -> add(result)));
            }
            return true;
        } finally {
            Platform.runLater(() -> running.set(false));
        }
    }

    private void add(StressResult result) {
        results.add(result);
        show();
    }

    private void show() {
        chart.show(results, measure.get());
        table.setRows(List.copyOf(results));
    }
}
