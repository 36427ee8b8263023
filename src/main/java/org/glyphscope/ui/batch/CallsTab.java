package org.glyphscope.ui.batch;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.glyphscope.draw.batch.DrawCall;
import org.glyphscope.draw.batch.Frame;
import org.glyphscope.draw.batch.QuadRecord;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.SafeSlider;
import org.glyphscope.ui.kit.Segmented;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The frame's draw calls or the selected glyph's records, under a slider that replays it up to any call or quad. */
final class CallsTab extends DetailTab {
    private record Part(String id, String title) {}

    private static final Part CALLS = new Part("draw calls", "Calls");
    private static final Part RECORDS = new Part("records", "Records");

    private final ObjectProperty<Part> part = new SimpleObjectProperty<>(CALLS);
    private final BatchModel model;
    private final Table<DrawCall> table = new Table<DrawCall>("Draw calls", "Nothing is drawn.")
            .number("Call", 52, call -> Words.grouped(call.index() + 1L))
            .number("Quads", 66, call -> Words.grouped(call.quads()))
            .number("Bytes", 80, call -> Words.grouped(call.bytes()))
            .number("Page", 52, call -> String.valueOf(call.material().page()))
            .text("Why the batch was flushed", 190, call -> call.reason().phrase())
            .text("Selected glyph", 100, this::selectionIn);
    private final Slider slider = new SafeSlider(0, 0, 0);
    private final Label position = Controls.digits("");

    private List<DrawCall> calls = List.of();
    private @Nullable Frame frame;
    /** Whether the controls are being set to match the model, and so are not the user's doing. */
    private boolean following;

    CallsTab(BatchModel model) {
        super(CALLS.id(), "Draw calls", null);
        this.model = model;
        table.setId("draw-calls");
        table.onSelect(call -> replayTo(call.endQuad()));
        slider.setId("replay");
        slider.setBlockIncrement(1);
        slider.valueProperty().addListener((_, _, quads) -> replayTo((int) Math.round(quads.doubleValue())));
        HBox.setHgrow(Controls.named(slider, "Replay", "Draw the frame up to this quad"), Priority.ALWAYS);
        position.setId("replay-position");
        position.setMinWidth(Region.USE_PREF_SIZE);
        Region parts = new Segmented<>(List.of(CALLS, RECORDS), Part::title, part);
        parts.setId("calls-part");
        parts.setMinWidth(Region.USE_PREF_SIZE);
        HBox replay = Controls.row(
                Controls.named(parts, "Table", "The draw calls, or the bytes that are sent for the selected glyph"),
                step("previous-call", "Back one draw call", Feather.SKIP_BACK, this::previousCall),
                step("next-call", "On one draw call", Feather.SKIP_FORWARD, this::nextCall),
                slider,
                position);
        BorderPane content = new BorderPane(null, Controls.styled(replay, "replay-bar"), null, null, null);
        Table<QuadRecord> records = records(model);
        Stream.of(table, records).forEach(each -> each.setMinHeight(0));
        content.centerProperty().bind(part.map(shown -> shown.equals(CALLS) ? table : records));
        setContent(content);

        model.content.subscribe(this::show);
        model.selectedQuads.addListener((_, _, _) -> table.refresh());
        model.replay.addListener((_, _, _) -> follow());
    }

    @Override
    public String id() {
        return part.get().id();
    }

    @Override
    public List<String> ids() {
        return List.of(CALLS.id(), RECORDS.id());
    }

    @Override
    public void showPart(String partId) {
        part.set(partId.equals(RECORDS.id()) ? RECORDS : CALLS);
    }

    private static Table<QuadRecord> records(BatchModel model) {
        Table<QuadRecord> records = new Table<QuadRecord>(
                        "The selected glyph's records", "Select a glyph of the sample to see its records.")
                .number("Quad", 56, record -> Words.grouped(record.quad()))
                .code("Data sent to the GPU", 540, QuadRecord::values)
                .code("Bytes", 520, QuadRecord::bytes);
        records.setId("records");
        records.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        model.derive(records, model.workspace.selectionProperty(), Drawing::records, records::setRows);
        return records;
    }

    private static Button step(String id, String name, Feather icon, Runnable action) {
        Button button = Controls.iconButton(name, icon, action);
        button.setId(id);
        return button;
    }

    /** The selected glyph's name, beside each call that draws it. */
    private String selectionIn(DrawCall call) {
        boolean draws = !model.selectedQuads
                .get()
                .subMap(call.firstQuad(), call.endQuad())
                .isEmpty();
        return draws ? model.workspace.selectionProperty().get().label() : "";
    }

    private void show(@Nullable BatchContent content) {
        if (content != null && !content.drawing().frame().equals(frame)) {
            frame = content.drawing().frame();
            calls = content.calls();
            table.setRows(calls);
            follow();
        }
    }

    private void follow() {
        following = true;
        slider.setMax(quadCount());
        if (!slider.isValueChanging()) {
            slider.setValue(drawn());
        }
        position.setText(Words.grouped(drawn()) + " of " + Words.count(quadCount(), "quad"));
        if (drawn() == 0 || (drawn() == quadCount() && table.getSelectionModel().isEmpty())) {
            table.getSelectionModel().clearSelection();
        } else if (table.getSelectionModel().getSelectedIndex()
                != callOf(drawn() - 1).index()) {
            table.getSelectionModel().select(callOf(drawn() - 1).index());
            table.scrollTo(callOf(drawn() - 1).index());
        }
        following = false;
    }

    private void replayTo(int quads) {
        if (!following) {
            model.replay.set(quads >= quadCount() ? BatchModel.WHOLE_FRAME : quads);
        }
    }

    private void previousCall() {
        if (drawn() > 0) {
            replayTo(callOf(drawn() - 1).firstQuad());
        }
    }

    private void nextCall() {
        if (drawn() < quadCount()) {
            replayTo(callOf(drawn()).endQuad());
        }
    }

    private DrawCall callOf(int quad) {
        int low = 0;
        int high = calls.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (calls.get(middle).endQuad() <= quad) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return calls.get(low);
    }

    private int quadCount() {
        return calls.isEmpty() ? 0 : calls.getLast().endQuad();
    }

    private int drawn() {
        return Math.min(model.replay.get(), quadCount());
    }
}
