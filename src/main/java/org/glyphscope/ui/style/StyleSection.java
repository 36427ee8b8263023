package org.glyphscope.ui.style;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.font.Raster;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ShadowShape;
import org.glyphscope.settings.ValueType;
import org.glyphscope.subject.Subject;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.NumberField;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** The side panel's Style section. Each row is shown only while the subject can take it. */
public final class StyleSection {
    private static final ShadowShape NO_SHADOW = new ShadowShape(0, 0, 0);
    private static final ShadowShape FIRST_SHADOW = new ShadowShape(2, 2, 0);

    private final Workspace workspace;

    private StyleSection(Workspace workspace) {
        this.workspace = workspace;
    }

    public static Node of(Workspace workspace) {
        return new StyleSection(workspace).section();
    }

    /** A colour picker that shows its colour alone, to stand beside other controls. */
    static Region swatch(Region picker) {
        picker.getStyleClass().add(ColorPicker.STYLE_CLASS_BUTTON);
        picker.setStyle("-fx-color-label-visible: false; -fx-padding: 0;");
        picker.setMinWidth(Region.USE_PREF_SIZE);
        picker.setMaxWidth(Region.USE_PREF_SIZE);
        return picker;
    }

    private Node section() {
        ObservableValue<Boolean> bakes =
                when(subject -> raster(subject).filter(Raster::takesEffects).isPresent());
        ObservableValue<Boolean> styled = when(subject -> raster(subject)
                        .filter(raster -> !(raster instanceof Raster.Lcd))
                        .isPresent()
                || subject.pixels().filter(Atlas::isDistanceField).isPresent());
        ObservableValue<Boolean> shadowed =
                workspace.valueOf(FontSettings.SHADOW).map(Optional::isPresent);
        Button addShadow = Controls.button(
                "Add", Feather.PLUS, () -> workspace.set(FontSettings.SHADOW, Optional.of(FIRST_SHADOW)));
        addShadow.setId("add-shadow");
        addShadow.setAccessibleText("Add a shadow");
        Button removeShadow = Controls.iconButton(
                "Remove the shadow", Feather.X, () -> workspace.setWords(FontSettings.SHADOW, List.of()));
        removeShadow.setId("remove-shadow");
        Region x = shadowField(
                "x", ShadowShape.SHIFT, ShadowShape::x, (was, to) -> new ShadowShape(to, was.y(), was.blur()));
        Region y = shadowField(
                "y", ShadowShape.SHIFT, ShadowShape::y, (was, to) -> new ShadowShape(was.x(), to, was.blur()));
        Region blur = shadowField(
                "blur", ShadowShape.BLUR, ShadowShape::blur, (was, to) -> new ShadowShape(was.x(), was.y(), to));
        Node edge = Section.labelled(
                FontSettings.EDGE,
                Controls.row(
                        grown(SettingControl.of(workspace, FontSettings.EDGE)),
                        swatch(SettingControl.of(workspace, FontSettings.EDGE_COLOR))));
        Node blurRow = Section.labelled(
                "Blur",
                "How far the shadow spreads.",
                Controls.row(blur, swatch(SettingControl.of(workspace, FontSettings.SHADOW_COLOR)), removeShadow));
        Node shadow = new VBox(
                6,
                Controls.shownWhen(Section.labelled(FontSettings.SHADOW, addShadow), shadowed.map(has -> !has)),
                Controls.shownWhen(Section.labelled(FontSettings.SHADOW, Controls.row(x, y)), shadowed),
                Controls.shownWhen(blurRow, shadowed));
        Node synthetic = Section.labelled(
                "Synthetic",
                "Styles that are made from the regular outlines.",
                Controls.row(flag(FontSettings.BOLD, "Bold"), flag(FontSettings.ITALIC, "Italic")));
        Section section = new Section(workspace, "Style")
                .add(
                        Controls.shownWhen(Section.labelled(FontSettings.FILL, new FillStops(workspace)), bakes),
                        FontSettings.FILL)
                .add(Controls.shownWhen(edge, styled), FontSettings.EDGE, FontSettings.EDGE_COLOR)
                .add(Controls.shownWhen(shadow, styled), FontSettings.SHADOW)
                .add(Controls.shownWhen(synthetic, workspace.isFontOpen()), FontSettings.BOLD, FontSettings.ITALIC)
                .add(Controls.shownWhen(new PictureList(workspace), bakes), FontSettings.IMAGE)
                .folded();
        return Controls.shownWhen(section, workspace.isFontOpen().flatMap(font -> styled.map(field -> font || field)));
    }

    private Region flag(Setting<Boolean> setting, String text) {
        Labeled box = (Labeled) SettingControl.of(workspace, setting);
        box.setText(text);
        return grown(box);
    }

    private Region shadowField(
            String part,
            ValueType.Decimal range,
            Function<ShadowShape, Double> value,
            BiFunction<ShadowShape, Double, ShadowShape> changed) {
        Function<Settings, ShadowShape> shadow =
                settings -> settings.get(FontSettings.SHADOW).orElse(NO_SHADOW);
        Region field = new NumberField(
                workspace,
                "Shadow " + part,
                range,
                shadow.andThen(value),
                (settings, to) ->
                        settings.with(FontSettings.SHADOW, Optional.of(changed.apply(shadow.apply(settings), to))));
        field.setId("shadow-" + part);
        return grown(field);
    }

    private ObservableValue<Boolean> when(Predicate<Subject> test) {
        return workspace
                .subjectProperty()
                .map(subject -> test.test(Objects.requireNonNull(subject)))
                .orElse(false);
    }

    private static Optional<Raster> raster(Subject subject) {
        return subject.outlines().map(fonts -> fonts.first().rendering().raster());
    }

    private static Region grown(Region control) {
        HBox.setHgrow(control, Priority.ALWAYS);
        return control;
    }
}
