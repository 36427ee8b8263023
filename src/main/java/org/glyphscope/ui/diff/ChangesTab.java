package org.glyphscope.ui.diff;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.report.DiffText;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.view.DetailTab;

/** The tab that lists every change of the line, the glyphs, the kerning and the strings. */
public final class ChangesTab {
    private static final int MOST_ROWS = 5000;

    private record Line(String kind, DiffText.Row row) {}

    private ChangesTab() {}

    public static DetailTab of(Workspace workspace) {
        Table<Line> table = new Table<Line>("Changes", "Nothing changed.")
                .text("Kind", 70, Line::kind)
                .text("What", 280, line -> line.row.subject())
                .text("Change", 300, line -> line.row.change());
        table.setId("changes");
        table.onSelect(line -> line.row.glyph().ifPresent(workspace.selectionProperty()::set));
        workspace.watch(
                table,
                workspace.comparing().diff(),
                (_, diff) -> diff.map(ChangesTab::lines).orElse(List.of()),
                table::setRows);
        return DetailTab.lazy("changes", "Changes", table);
    }

    private static List<Line> lines(SourceDiff diff) {
        List<Line> lines = new ArrayList<>();
        for (DiffText.Part part : DiffText.parts(diff, MOST_ROWS)) {
            part.rows().forEach(row -> lines.add(new Line(part.title(), row)));
            part.more().ifPresent(more -> lines.add(new Line(part.title(), new DiffText.Row("", more.plain()))));
        }
        diff.notes().forEach(note -> lines.add(new Line("Note", new DiffText.Row("", note))));
        return lines;
    }
}
