package org.glyphscope.ui.batch;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.inspect.GameStages;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.CompareSettings.Against;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.text.Shaping;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.PointFields;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Attempt;
import org.glyphscope.ui.model.Screenshots;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.style.StyleSection;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** The Batch view's settings, from those that are changed most to those that are changed least. */
final class BatchPanel {
    private final BatchModel model;
    private final Workspace workspace;

    BatchPanel(BatchModel model) {
        this.model = model;
        workspace = model.workspace;
    }

    List<Node> sections() {
        return List.of(drawing(), StyleSection.of(workspace), comparison(), layout(), state(), batch());
    }

    private Section drawing() {
        return new Section(workspace, "Drawing")
                .add(gameState())
                .settings(DrawSettings.FILTER)
                .add(PointFields.scale(workspace))
                .add(PointFields.scaleY(workspace))
                .add(PointFields.row(workspace, DrawSettings.OFFSET, DrawSettings.SHIFT))
                .settingWhen(AtlasSettings.SPACING, workspace.isFontOpen())
                .settings(DrawSettings.COLOR)
                .add(openedEdgeColor())
                .settings(DrawSettings.BACKGROUND);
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
        return Controls.shownWhen(
                Section.labelled(FontSettings.EDGE_COLOR.title(), FontSettings.EDGE_COLOR.help(), control), edged);
    }

    /** Over a screenshot, whatever the user has not set is drawn as the game drew it, and not as its control says. */
    private Node gameState() {
        Button take = Controls.button(
                "Show the Game's Values",
                Feather.CROSSHAIR,
                () -> Screenshots.openInBatch(
                        workspace,
                        workspace.settings().get(CompareSettings.GAME_LINE).orElse(1) - 1));
        take.setId("take-game-state");
        take.setMaxWidth(Double.MAX_VALUE);
        VBox offer =
                new VBox(6, Controls.note("The game's own values are drawn, except those that you set here."), take);
        BooleanProperty wanted = new SimpleBooleanProperty();
        workspace.watch(
                offer,
                inspection ->
                        Attempt.of(() -> inspection.get(GameStages.OVERLAY).isPresent()
                                && !inspection.settings().has(DrawSettings.SCALE)),
                answer -> wanted.set(Boolean.TRUE.equals(answer.value())));
        return Controls.shownWhen(offer, wanted);
    }

    private Section comparison() {
        ObservableValue<Against> against = workspace.settingsProperty().map(CompareSettings::against);
        Region chooser = Controls.chooser(
                List.of(Against.values()),
                Against::title,
                against,
                chosen -> workspace.set(CompareSettings.COMPARE, chosen));
        chooser.setId(CompareSettings.COMPARE.name());
        ObservableValue<Boolean> wantsScreenshot = against.map(chosen -> chosen == Against.SCREENSHOT);
        return new Section(workspace, "Comparison")
                .row(CompareSettings.COMPARE, chooser)
                .settingWhen(CompareSettings.GAME_SCREENSHOT, wantsScreenshot)
                .settingWhen(CompareSettings.GAME_LINE, wantsScreenshot);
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
                        + ". The Run tab says how."));
        return new Section(workspace, "Layout")
                .settings(LayoutSettings.BOX)
                .add(Controls.shownWhen(
                        PointFields.row(workspace, LayoutSettings.BOX_AT, LayoutSettings.POSITION), boxed))
                .settingWhen(LayoutSettings.WRAP, boxed)
                .settings(
                        LayoutSettings.ALIGN,
                        LayoutSettings.LINE_SPACING,
                        LayoutSettings.LETTER_SPACING,
                        LayoutSettings.TAB_SIZE)
                .settingWhen(LayoutSettings.SHAPING, workspace.isFontOpen())
                .settingWhen(CorrectionSettings.FEATURES, shaped)
                .add(Controls.shownWhen(differences, model.shaping.map(all -> !all.isEmpty())))
                .settings(LayoutSettings.NO_SNAP, TextSettings.NO_KERNING);
    }

    private Section state() {
        ObservableValue<Boolean> field =
                model.drawing.map(drawing -> drawing.atlas().isDistanceField()).orElse(false);
        return new Section(workspace, "Blend and sampler")
                .settings(
                        DrawSettings.BLEND,
                        DrawSettings.ALPHA_MULTIPLIED,
                        DrawSettings.LIGHT,
                        DrawSettings.TEXTURE_WRAP,
                        DrawSettings.HALF_TEXEL)
                .settingWhen(DrawSettings.FIELD_AS_SRGB, field)
                .folded();
    }

    private Section batch() {
        ObservableValue<String> why =
                model.drawing.map(drawing -> drawing.enlargement().orElse("")).orElse("");
        Label enlargement = Controls.note("");
        enlargement.setId("enlargement");
        enlargement.textProperty().bind(why);
        return new Section(workspace, "Batch")
                .settings(DrawSettings.QUAD_BYTES)
                .add(Controls.shownWhen(enlargement, why.map(text -> !text.isEmpty())))
                .settings(
                        DrawSettings.CAPACITY,
                        DrawSettings.ROTATE,
                        DrawSettings.SNAP_GLYPHS,
                        DrawSettings.RECORD_THREADS,
                        DrawSettings.PIXEL_ORDER,
                        DrawSettings.PAD_QUADS,
                        DrawSettings.COLOR_PER_GLYPH)
                .folded();
    }
}
