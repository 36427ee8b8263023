package org.glyphscope.ui.atlas;

import java.util.List;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.unicode.CharacterNames;

/** The Atlas view's tabs: the two layouts, and the characters that are missing. */
final class AtlasTabs {
    private AtlasTabs() {}

    static List<DetailTab> of(Workspace workspace) {
        return List.of(layouts(workspace), missing(workspace));
    }

    private static DetailTab layouts(Workspace workspace) {
        Table<List<String>> table = new Table<List<String>>("Layouts", "")
                .columns(AtlasReport.LAYOUT_COLUMNS, new double[] {70, 150, 80, 60, 80, 76}, row -> row)
                .padded();
        table.setId("layouts");
        workspace.watch(table, AtlasReport.LAYOUTS, layouts -> table.setRows(layouts.rows()));
        return DetailTab.lazy("layouts", "Layouts", table);
    }

    private static DetailTab missing(Workspace workspace) {
        Table<Integer> table = new Table<Integer>(
                        "Missing characters", "The atlas has every character of the set and the sample.")
                .text("Character", 130, CharacterNames::label)
                .text("Name", 300, CharacterNames::name);
        table.setId("missing");
        DetailTab tab = new DetailTab("missing", "Missing", table);
        workspace.watch(table, AtlasReport.MISSING, missing -> {
            table.setRows(missing);
            tab.setCount(missing.size());
        });
        return tab;
    }
}
