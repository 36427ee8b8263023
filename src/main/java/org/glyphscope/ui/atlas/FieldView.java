package org.glyphscope.ui.atlas;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.field.FieldPreview;
import org.glyphscope.inspect.field.FieldShader;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.style.StyleSection;
import org.glyphscope.ui.view.DetailTab;
import org.glyphscope.ui.view.ToolStrip;
import org.glyphscope.ui.view.View;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** A distance field as a game would draw it, with the controls of its edge and shadow, and its shader to copy. */
final class FieldView implements View {
    private final PixelView pixels = new PixelView("Distance field", new Camera());
    private final TextArea shader = Controls.styled(new TextArea(), "digits");
    private final ObjectProperty<Optional<FieldPreview>> preview = new SimpleObjectProperty<>(Optional.empty());
    private final List<DetailTab> tabs = List.of(new DetailTab("distance field", "Shader", shader));
    private final ToolStrip tools = new ToolStrip();
    private final List<Node> sections;

    FieldView(Workspace workspace) {
        pixels.setId("field-preview");
        pixels.setMargins(FieldSheet.MARGINS);
        pixels.setMostFittedZoom(1);
        shader.setId("field-shader");
        shader.setEditable(false);
        shader.setAccessibleText("Fragment shader");
        ObservableValue<Boolean> isField = preview.map(Optional::isPresent);
        Button copy = Controls.button(
                "Copy Shader",
                Feather.COPY,
                () -> workspace.run(
                        inspection -> inspection.get(FieldShader.GLSL),
                        glsl -> workspace.exports().copy(glsl, "the shader")));
        copy.setId("copy-shader");
        tools.add(Controls.shownWhen(copy, isField));
        Section field = new Section(workspace, "Distance field")
                .settingWhen(FontSettings.RASTER, workspace.isFontOpen())
                .settingWhen(
                        FontSettings.RANGE,
                        isField.flatMap(shown -> workspace.isFontOpen().map(font -> font && shown)))
                .add(rangeWarning(workspace));
        sections = List.of(
                Controls.shownWhen(
                        field,
                        workspace
                                .isFontOpen()
                                .flatMap(font -> preview.map(shown -> font
                                        || shown.flatMap(FieldPreview::warning).isPresent()))),
                Controls.shownWhen(StyleSection.of(workspace), isField),
                Controls.shownWhen(
                        new Section(workspace, "Drawing")
                                .settings(DrawSettings.COLOR)
                                .row(
                                        DrawSettings.BACKGROUND,
                                        SettingControl.color(
                                                workspace,
                                                DrawSettings.BACKGROUND,
                                                workspace.settingsProperty().map(FieldPreview::background))),
                        isField));
        workspace.watch(pixels, workspace.selectionProperty(), FieldSheet::of, this::show);
        workspace.watch(
                pixels,
                inspection -> inspection
                        .get(FieldPreview.STAGE)
                        .map(_ -> inspection.get(FieldShader.GLSL))
                        .orElse(""),
                shader::setText);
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
        return shader.getText();
    }

    private Node rangeWarning(Workspace workspace) {
        ObservableValue<Optional<String>> sentence = preview.map(shown -> shown.flatMap(FieldPreview::warning));
        ObservableValue<Optional<Double>> needed = preview.map(shown -> shown.flatMap(FieldPreview::rangeNeeded));
        Label warning = Controls.note("");
        warning.setId("range-warning");
        warning.textProperty().bind(sentence.map(text -> text.orElse("")));
        Button widen = Controls.button(
                "Widen the Range",
                () -> needed.getValue()
                        .ifPresent(range -> workspace.setWords(FontSettings.RANGE, List.of(Words.number(range)))));
        widen.setId("widen-range");
        return Controls.shownWhen(
                new VBox(6, warning, Controls.shownWhen(widen, needed.map(Optional::isPresent))),
                sentence.map(Optional::isPresent));
    }

    private void show(Optional<FieldSheet> next) {
        preview.set(next.map(FieldSheet::preview));
        next.ifPresentOrElse(
                sheet -> pixels.show(sheet.bounds(), sheet::paint),
                () -> pixels.show(
                        Rect.EMPTY,
                        painter -> painter.message(
                                "This is not a distance field. To make one, render a font as SDF, MSDF or MTSDF.")));
    }
}
