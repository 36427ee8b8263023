package org.glyphscope.ui.glyph;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.inspect.glyph.FontFacts;
import org.glyphscope.inspect.glyph.GlyphStages;
import org.glyphscope.stage.Inspection;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.words.TextTable;

/** The Glyph view's tabs of facts about the font: its vertical metrics, its names and its coverage. */
final class FontTabs {
    private static final String NO_FONT = "Attach the atlas's font to see this.";

    private FontTabs() {}

    static List<DetailTab> of(Workspace workspace) {
        Table<List<String>> verticals = new Table<List<String>>("Heights", "Only an outline font has these tables.")
                .text("Metric", 130, row -> row.get(0))
                .number("Font units", 90, row -> row.get(1))
                .number("Pixels", 90, row -> row.get(2))
                .padded();
        Table<List<String>> description = new Table<List<String>>("Font information", NO_FONT)
                .text("Property", 130, row -> row.get(0))
                .text("Value", 300, row -> row.get(1));
        Table<List<String>> coverage = new Table<List<String>>("Coverage by Unicode block", "It has no characters.")
                .text("Block", 220, row -> row.get(0))
                .number("Starts at", 80, row -> row.get(1))
                .number("Characters", 84, row -> row.get(2))
                .number("In Unicode", 84, row -> row.get(3))
                .padded();
        return List.of(
                tab(
                        workspace,
                        "verticals",
                        "Heights",
                        verticals,
                        inspection -> inspection.get(GlyphStages.FACTS).map(FontFacts::levelTable)),
                tab(
                        workspace,
                        "font",
                        "Font",
                        description,
                        inspection -> inspection.get(GlyphStages.FACTS).map(FontFacts::description)),
                tab(
                        workspace,
                        "coverage",
                        "Coverage",
                        coverage,
                        inspection -> Optional.of(FontFacts.coverageTable(inspection.get(SourceStages.COVERAGE)))));
    }

    private static DetailTab tab(
            Workspace workspace,
            String id,
            String title,
            Table<List<String>> table,
            Function<Inspection, Optional<TextTable>> content) {

        table.setId(id + "-table");
        workspace.watch(
                table, content.andThen(found -> found.map(TextTable::rows).orElse(List.of())), table::setRows);
        return DetailTab.lazy(id, title, table);
    }
}
