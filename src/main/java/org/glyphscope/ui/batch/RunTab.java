package org.glyphscope.ui.batch;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableView;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.LaidOutText;
import org.glyphscope.inspect.batch.RunRow;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.text.ShapingDifference;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.words.Words;

/** The Glyph run tab: each character of the sample with its glyph, its place and what shaping would do to it. */
final class RunTab {
    /** What the run table is made from. Comparing two of these is cheaper than comparing their rows. */
    private record Run(LaidOutText text, List<ShapingDifference> differences) {}

    private RunTab() {}

    static DetailTab of(BatchModel model) {
        Table<RunRow> table = new Table<RunRow>("The run", "There is no text.")
                .text("Text", 46, RunRow::shown)
                .text("Code points", 92, RunRow::codePoints)
                .text("UTF-16", 84, RunRow::utf16)
                .number("Glyph index", 84, RunTab::glyph)
                .number("Pen x", 62, row -> Words.number(row.x()))
                .number("Line top", 64, row -> Words.number(row.top()))
                .number("Advance", 70, row -> Words.number(row.advance()))
                .number("Kerning", 64, row -> row.kerning() == 0 ? "" : Words.number(row.kerning()))
                .text(
                        "With shaping",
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
        return new DetailTab("run", "Glyph run", table);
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
}
