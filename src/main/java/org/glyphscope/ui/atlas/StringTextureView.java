package org.glyphscope.ui.atlas;

import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.glyphscope.draw.Filter;
import org.glyphscope.inspect.batch.StringTextureReport;
import org.glyphscope.inspect.batch.TechniqueCosts;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.PointFields;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.Segmented;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.glyphscope.words.TextTable;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The sample as one texture, stage by stage, with its cost beside an atlas's. */
final class StringTextureView implements View {
    private static final double[] COLUMN_WIDTHS = {124, 130, 70, 84, 170};

    private final Workspace workspace;
    private final PixelView pixels = new PixelView("String texture", new Camera());
    private final Table<List<String>> table = new Table<>("Costs of the two techniques", "");
    private final Label verdict = Controls.note("");
    private final List<DetailTab> tabs = List.of(new DetailTab("string texture", "Costs", table));
    private final ToolStrip tools = new ToolStrip();
    private final List<Node> sections;
    private TextTable costs = new TextTable(TechniqueCosts.COLUMNS, List.of());
    private @Nullable StringTextureSheet sheet;

    StringTextureView(Workspace workspace) {
        this.workspace = workspace;
        pixels.setId("string-texture");
        pixels.setMargins(new Insets(32, 16, 16, 16));
        verdict.setId("string-verdict");
        table.setId("technique-costs");
        table.columns(TechniqueCosts.COLUMNS, COLUMN_WIDTHS, row -> row);
        Button export = Controls.button(
                "Export Paletted Data…", Feather.DOWNLOAD, () -> AtlasSaving.saveStringTexture(workspace));
        export.setId("export-string-texture");
        tools.add(export);
        Region filter = new Segmented<>(
                List.of(Filter.NEAREST, Filter.LINEAR),
                DrawSettings.FILTER::label,
                workspace.valueOf(DrawSettings.FILTER),
                chosen -> workspace.set(DrawSettings.FILTER, chosen));
        sections = List.of(
                new Section(workspace, "String texture").add(verdict),
                new Section(workspace, "Drawing")
                        .settings(DrawSettings.COLOR, DrawSettings.BACKGROUND)
                        .add(PointFields.scale(workspace))
                        .row(DrawSettings.FILTER, filter));

        workspace.watch(
                pixels, inspection -> new StringTextureSheet(inspection.get(StringTextureReport.STAGE)), this::show);
        workspace.watch(pixels, TechniqueCosts.TABLE, measured -> {
            costs = measured;
            table.setRows(measured.rows());
        });
        pixels.setOnClick(pixels.pickedProperty()::set);
        pixels.hoveredProperty().addListener((_, _, texel) -> describe(texel));
        pixels.pickedProperty().addListener((_, _, texel) -> describe(texel));
    }

    @Override
    public ToolStrip tools() {
        return tools;
    }

    @Override
    public Node picture() {
        return pixels;
    }

    @Override
    public Camera camera() {
        return pixels.camera();
    }

    @Override
    public List<Node> sections() {
        return sections;
    }

    @Override
    public List<DetailTab> tabs() {
        return tabs;
    }

    @Override
    public String values() {
        return costs.tabSeparated().collect(Collectors.joining("\n"));
    }

    private void show(StringTextureSheet next) {
        sheet = next;
        verdict.setText(next.report().verdict());
        pixels.show(next.bounds(), next::paint);
    }

    private void describe(@Nullable Texel texel) {
        workspace.pointerProperty().set(sheet == null || texel == null ? "" : sheet.describe(texel));
    }
}
