package org.glyphscope.ui.atlas;

import java.util.List;
import java.util.Map;
import javafx.scene.control.Tab;
import org.glyphscope.atlas.AtlasLayout.Arrangement;
import org.glyphscope.atlas.AtlasUsage;
import org.glyphscope.font.CharacterNames;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.kit.ViewTab;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.work.Words;

/** The Atlas view's tabs: the two layouts side by side, and the characters that are missing. */
final class AtlasTabs {
    private AtlasTabs() {}

    static List<Tab> of(Workspace workspace) {
        return List.of(
                layouts(workspace),
                missing(workspace),
                new ViewTab("String texture", () -> new StringTextureView(workspace)));
    }

    private static Tab layouts(Workspace workspace) {
        Table<Map.Entry<Arrangement, AtlasUsage>> table = new Table<Map.Entry<Arrangement, AtlasUsage>>(
                        "Layouts", "An opened atlas keeps its own layout.")
                .text("Layout", 70, row -> Words.id(row.getKey()))
                .number("Pages", 130, row -> describePages(row.getValue()))
                .number(
                        "Used rows",
                        110,
                        row -> Words.grouped(row.getValue().usedArea()
                                        / row.getValue().page().width()) + " px")
                .number("Black boxes", 100, row -> Words.percent(row.getValue().boxShare()))
                .number("As RGBA", 90, row -> Words.bytes(row.getValue().bytes(PixelFormat.RGBA)))
                .text("", 0, _ -> "");
        table.setId("layouts");
        Tab tab = new Tab("Layouts", table);
        // Packing a large set twice more is worth doing only for someone who is looking.
        workspace.watch(
                table,
                tab.selectedProperty(),
                (inspection, shown) -> shown ? inspection.get(AtlasReport.LAYOUTS) : Map.<Arrangement, AtlasUsage>of(),
                usages -> table.setRows(List.copyOf(usages.entrySet())));
        return tab;
    }

    private static String describePages(AtlasUsage usage) {
        return usage.pageCount() + " of " + usage.page().width() + " x "
                + usage.page().height();
    }

    private static Tab missing(Workspace workspace) {
        Table<Integer> table = new Table<Integer>(
                        "Missing characters", "The atlas has every character of the set and the sample.")
                .text("Character", 130, CharacterNames::label)
                .text("Name", 300, CharacterNames::name);
        table.setId("missing");
        Tab tab = new Tab("Missing", table);
        workspace.watch(table, AtlasReport.MISSING, missing -> {
            table.setRows(missing);
            tab.setText(missing.isEmpty() ? "Missing" : "Missing (" + Words.grouped(missing.size()) + ")");
        });
        return tab;
    }
}
