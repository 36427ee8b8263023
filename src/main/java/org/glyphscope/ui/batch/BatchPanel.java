package org.glyphscope.ui.batch;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.CompareSettings.Against;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.text.Shaping;
import org.glyphscope.ui.glyph.correction.CorrectionsSection;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.PointFields;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.style.StyleSection;
import org.glyphscope.words.Words;

/** The Batch view's settings, from those that are changed most to those that are changed least. */
final class BatchPanel {
    private final BatchModel model;
    private final Workspace workspace;

    BatchPanel(BatchModel model) {
        this.model = model;
        workspace = model.workspace;
    }

    List<Node> sections() {
        return List.of(
                drawing(), layout(), state(), batch(), StyleSection.of(workspace), CorrectionsSection.of(workspace));
    }

    private Section drawing() {
        ObservableValue<Against> against = workspace.settingsProperty().map(CompareSettings::against);
        Region compared = Controls.chooser(
                List.of(Against.values()),
                Against::title,
                against,
                chosen -> workspace.set(CompareSettings.COMPARE, chosen));
        ObservableValue<Boolean> wantsScreenshot = against.map(chosen -> chosen == Against.SCREENSHOT);
        Label found = Controls.note("These are the values found in the screenshot. Change one to see what it does.");
        found.setId("found-values");
        return new Section(workspace, "Drawing")
                .add(Controls.shownWhen(found, model.overScreenshot))
                .add(PointFields.scale(workspace), DrawSettings.SCALE)
                .settings(DrawSettings.ROTATE)
                .add(PointFields.row(workspace, DrawSettings.OFFSET, DrawSettings.SHIFT), DrawSettings.OFFSET)
                .settings(DrawSettings.FILTER, DrawSettings.COLOR)
                .add(openedEdgeColor(), FontSettings.EDGE_COLOR)
                .settings(DrawSettings.BACKGROUND)
                .row(CompareSettings.COMPARE, SettingControl.named(compared, CompareSettings.COMPARE))
                .settingWhen(CompareSettings.GAME_SCREENSHOT, wantsScreenshot)
                .settingWhen(CompareSettings.GAME_LINE, wantsScreenshot);
    }

    /** A font's edge has its colour under Style. */
    private Node openedEdgeColor() {
        ObservableValue<Boolean> edged = model.drawing
                .flatMap(drawing -> workspace
                        .isFontOpen()
                        .map(font -> !font && drawing.atlas().hasEdge()))
                .orElse(false);
        Region control = SettingControl.of(workspace, FontSettings.EDGE_COLOR);
        control.setId("opened-edge-color");
        return Controls.shownWhen(Section.labelled(FontSettings.EDGE_COLOR, control), edged);
    }

    private Section layout() {
        ObservableValue<Boolean> boxed = workspace
                .settingsProperty()
                .map(settings -> TextSettings.sampleBox(settings).isPresent());
        ObservableValue<Boolean> shaped = workspace
                .isFontOpen()
                .flatMap(font ->
                        workspace.valueOf(LayoutSettings.SHAPING).map(shaping -> font && shaping == Shaping.SHAPED));
        Label differences = Controls.note("");
        differences.setId("shaping-differences");
        differences
                .textProperty()
                .bind(model.shaping.map(all -> "Simple and shaped text differ in " + Words.count(all.size(), "place")
                        + ". The Glyph run tab says how."));
        return new Section(workspace, "Text layout")
                .settings(LayoutSettings.BOX)
                .add(
                        Controls.shownWhen(
                                PointFields.row(workspace, LayoutSettings.BOX_AT, LayoutSettings.POSITION), boxed),
                        LayoutSettings.BOX_AT)
                .settingWhen(LayoutSettings.WRAP, boxed)
                .settings(
                        LayoutSettings.ALIGN,
                        LayoutSettings.LINE_SPACING,
                        LayoutSettings.LETTER_SPACING,
                        LayoutSettings.TAB_SIZE)
                .settingWhen(LayoutSettings.SHAPING, workspace.isFontOpen())
                .settingWhen(CorrectionSettings.FEATURES, shaped)
                .add(Controls.shownWhen(differences, model.shaping.map(all -> !all.isEmpty())))
                .settings(LayoutSettings.NO_SNAP, TextSettings.NO_KERNING)
                .folded();
    }

    private Section state() {
        ObservableValue<Boolean> field =
                model.drawing.map(drawing -> drawing.atlas().isDistanceField()).orElse(false);
        Node spacing = Section.labelled(
                "Atlas spacing", AtlasSettings.SPACING.tooltip(), SettingControl.of(workspace, AtlasSettings.SPACING));
        return new Section(workspace, "Blend and sampling")
                .settings(DrawSettings.BLEND, DrawSettings.ALPHA_MULTIPLIED, DrawSettings.LIGHT)
                .add(Controls.shownWhen(spacing, workspace.isFontOpen()), AtlasSettings.SPACING)
                .settings(
                        DrawSettings.TEXTURE_WRAP,
                        DrawSettings.SNAP_GLYPHS,
                        DrawSettings.HALF_TEXEL,
                        DrawSettings.PAD_QUADS)
                .settingWhen(DrawSettings.FIELD_AS_SRGB, field)
                .folded();
    }

    private Section batch() {
        ObservableValue<String> why =
                model.drawing.map(drawing -> drawing.enlargement().orElse("")).orElse("");
        Label enlargement = Controls.note("");
        enlargement.setId("enlargement");
        enlargement.textProperty().bind(why);
        return new Section(workspace, "Batching")
                .settings(DrawSettings.QUAD_BYTES)
                .add(Controls.shownWhen(enlargement, why.map(text -> !text.isEmpty())))
                .settings(
                        DrawSettings.CAPACITY,
                        DrawSettings.RECORD_THREADS,
                        DrawSettings.PIXEL_ORDER,
                        DrawSettings.COLOR_PER_GLYPH)
                .folded();
    }
}
