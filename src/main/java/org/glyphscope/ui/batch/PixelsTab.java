package org.glyphscope.ui.batch;

import java.util.List;
import javafx.scene.control.SplitPane;
import org.glyphscope.draw.compare.Cause;
import org.glyphscope.draw.compare.Culprit;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.words.Words;

/** The Pixels tab: the glyphs that differ from the reference, if any do, beside the history of the picked pixel. */
final class PixelsTab extends DetailTab {
    private static final int MOST_NEIGHBORS = 4;

    /** The list's share of the tab's width. */
    private static final double LIST_SHARE = 0.44;

    /** A culprit with the drawing that names its glyphs. */
    private record Row(Drawing drawing, Culprit culprit) {}

    private final HistoryPanel history;

    PixelsTab(BatchModel model) {
        super("pixels", "Pixels", null);
        history = new HistoryPanel(model);
        Table<Row> table = new Table<Row>("Glyphs that differ from the reference", "")
                .text(
                        "Glyph",
                        76,
                        row -> row.drawing().glyph(row.culprit().glyph()).label())
                .number("Pixels off", 70, row -> Words.grouped(row.culprit().pixels()))
                .text(
                        "Cause",
                        100,
                        row -> cause(row) + " (off by up to " + row.culprit().largestError() + ")");
        table.setId("culprits");
        table.getColumns().getFirst().setMinWidth(76);

        table.onSelect(row -> {
            model.examine(new Texel(row.culprit().worstX(), row.culprit().worstY()));
            model.workspace
                    .selectionProperty()
                    .set(row.drawing().glyph(row.culprit().glyph()));
        });
        SplitPane panes = new SplitPane(history.node());
        setContent(panes);
        model.content.subscribe(content -> {
            List<Row> rows = content == null
                    ? List.of()
                    : content.verdict().culprits().stream()
                            .map(culprit -> new Row(content.drawing(), culprit))
                            .toList();
            table.setRows(rows);
            setCount(rows.size());
            if (rows.isEmpty()) {
                panes.getItems().remove(table);
            } else if (!panes.getItems().contains(table)) {
                panes.getItems().addFirst(table);
                panes.setDividerPositions(LIST_SHARE);
            }
        });
        model.picked.addListener((_, _, pixel) -> {
            if (pixel != null) {
                bringForward();
            }
        });
    }

    @Override
    public List<String> ids() {
        return List.of(id(), "diff");
    }

    /** The history as text; empty while no pixel is picked. */
    List<String> lines() {
        return history.lines();
    }

    private static String cause(Row row) {
        Culprit culprit = row.culprit();
        return culprit.cause() == Cause.BLEED && !culprit.neighbors().isEmpty()
                ? "ink bleeds in from " + row.drawing().names(culprit.neighbors(), MOST_NEIGHBORS)
                : culprit.cause().phrase();
    }
}
