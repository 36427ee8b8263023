package org.glyphscope.ui.batch;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.batch.QuadRecord;
import org.glyphscope.draw.compare.Cause;
import org.glyphscope.draw.compare.Culprit;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.batch.RunRow;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.ShapingDifference;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.ui.stress.StressView;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.ViewTab;
import org.glyphscope.words.Words;

/** The Batch view's tabs, in order, and those of them that are plain tables. */
final class BatchTabs {
    private static final int MOST_NEIGHBORS = 4;

    /** A culprit with the drawing that names its glyphs. */
    private record DiffRow(Drawing drawing, Culprit culprit) {}

    /** What the run table is made from. Comparing two of these is cheaper than comparing their rows. */
    private record Run(LaidOutText text, List<ShapingDifference> differences) {}

    private BatchTabs() {}

    static List<DetailTab> of(BatchModel model) {
        return List.of(
                new CallsTab(model).tab(),
                differences(model),
                run(model),
                records(model),
                new ViewTab("stress", "Stress", () -> new StressView(model.workspace)));
    }

    private static DetailTab differences(BatchModel model) {
        Table<DiffRow> table = new Table<DiffRow>("Glyphs that differ from the reference", "")
                .text(
                        "Glyph",
                        90,
                        row -> row.drawing().glyph(row.culprit().glyph()).label())
                .number("Pixels", 60, row -> Words.grouped(row.culprit().pixels()))
                .number("Error", 56, row -> String.valueOf(row.culprit().largestError()))
                .text("Cause", 260, BatchTabs::cause);
        table.setId("culprits");
        table.onSelect(row -> {
            model.examine(new Texel(row.culprit().worstX(), row.culprit().worstY()));
            model.workspace
                    .selectionProperty()
                    .set(row.drawing().glyph(row.culprit().glyph()));
        });
        // An empty table would read as "all is well", so the verdict takes its place.
        Label verdict = Controls.note("");
        verdict.setId("diff-verdict");
        verdict.setPadding(new Insets(0, 24, 0, 24));
        verdict.textProperty()
                .bind(model.content.map(
                        content -> Objects.requireNonNull(content).verdict().sentences()));
        table.setPlaceholder(verdict);
        DetailTab tab = new DetailTab("diff", "Diff", table);
        model.content.subscribe(content -> {
            List<DiffRow> rows = content == null
                    ? List.of()
                    : content.verdict().culprits().stream()
                            .map(culprit -> new DiffRow(content.drawing(), culprit))
                            .toList();
            table.setRows(rows);
            tab.setCount(rows.size());
        });
        return tab;
    }

    private static String cause(DiffRow row) {
        Culprit culprit = row.culprit();
        return culprit.cause() == Cause.BLEED && !culprit.neighbors().isEmpty()
                ? "ink bleeds in from " + row.drawing().names(culprit.neighbors(), MOST_NEIGHBORS)
                : culprit.cause().phrase();
    }

    private static DetailTab run(BatchModel model) {
        Table<RunRow> table = new Table<RunRow>("The run", "There is no text.")
                .text("Text", 46, RunRow::shown)
                .text("Code points", 92, RunRow::codePoints)
                .text("UTF-16", 84, RunRow::utf16)
                .number("Glyph", 60, BatchTabs::glyph)
                .number("x, px", 62, row -> Words.number(row.x()))
                .number("y, px", 54, row -> Words.number(row.top()))
                .number("Advance", 70, row -> Words.number(row.advance()))
                .number("Kerning", 64, row -> row.kerning() == 0 ? "" : Words.number(row.kerning()))
                .text(
                        "When shaped, it",
                        250,
                        row -> Optional.ofNullable(row.shaping())
                                .map(ShapingDifference.Kind::phrase)
                                .orElse(""));
        table.setId("run");
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        table.onSelect(row ->
                Optional.ofNullable(row.glyph()).map(GlyphId::of).ifPresent(model.workspace.selectionProperty()::set));
        ObservableValue<LaidOutText> text = model.drawing.map(Drawing::text);
        text.flatMap(set -> model.shaping.map(differences -> new Run(set, differences)))
                .subscribe(run -> table.setRows(run == null ? List.of() : RunRow.of(run.text(), run.differences())));
        return new DetailTab("run", "Run", table);
    }

    /** The glyph's index in the font, or its id for an opened atlas, which has no indices. */
    private static String glyph(RunRow row) {
        AtlasGlyph glyph = row.glyph();
        if (glyph == null) {
            return "none";
        }
        return glyph.glyphIndex() == AtlasGlyph.NO_INDEX
                ? "id " + glyph.codePoint()
                : String.valueOf(glyph.glyphIndex());
    }

    private static DetailTab records(BatchModel model) {
        Table<QuadRecord> table = new Table<QuadRecord>(
                        "The selected glyph's records", "Select a glyph of the sample to see its records.")
                .number("Quad", 56, record -> Words.grouped(record.quad()))
                .code("Fields", 540, QuadRecord::values)
                .code("Bytes", 520, QuadRecord::bytes);
        table.setId("records");
        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        model.derive(table, model.workspace.selectionProperty(), Drawing::records, table::setRows);
        return DetailTab.lazy("records", "Records", table);
    }
}
