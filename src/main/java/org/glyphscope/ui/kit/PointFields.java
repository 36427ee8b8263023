package org.glyphscope.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.ValueType;
import org.glyphscope.ui.model.Workspace;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A field for each axis of a setting, so that either can be stepped and dragged. */
public final class PointFields {
    private PointFields() {}

    /** One row. The fields' ids are the setting's name with -x and -y. */
    public static Node row(Workspace workspace, Setting<Point> setting, ValueType.Decimal range) {
        Region x = x(workspace, setting.title() + " x", setting, range, (point, to) -> new Point(to, point.y()));
        Region y = y(workspace, setting, range);
        x.setId(setting.name() + "-x");
        Stream.of(x, y).forEach(field -> HBox.setHgrow(field, Priority.ALWAYS));
        return Section.labelled(setting, Controls.row(x, y));
    }

    /** One scale, with a button that gives the vertical axis a row of its own. A stretched scale always has that row. */
    public static Node scale(Workspace workspace) {
        Setting<Point> setting = DrawSettings.SCALE;
        ToggleButton apart = Controls.styled(new ToggleButton("", new FontIcon()), Styles.FLAT, "apart");
        apart.setId("scale-apart");
        apart.setMinWidth(Region.USE_PREF_SIZE);
        Controls.named(apart, "Scale each axis apart", "Scale each axis apart, for text that is stretched.");
        apart.selectedProperty()
                .subscribe(on -> ((FontIcon) apart.getGraphic()).setIconCode(on ? Feather.UNLOCK : Feather.LOCK));
        workspace.valueOf(setting).subscribe(scale -> apart.setSelected(apart.isSelected() || scale.x() != scale.y()));
        apart.setOnAction(_ -> {
            Point scale = workspace.valueOf(setting).getValue();
            if (!apart.isSelected() && scale.x() != scale.y()) {
                workspace.set(setting, Point.both(scale.x()));
            }
        });
        Region x = x(
                workspace,
                setting.title(),
                setting,
                DrawSettings.MAGNIFICATION,
                (scale, to) -> new Point(to, apart.isSelected() ? scale.y() : to));
        x.setId(setting.name());
        HBox.setHgrow(x, Priority.ALWAYS);
        HBox first = Section.labelled(setting, Controls.row(x, apart));
        ((Label) first.getChildren().getFirst())
                .textProperty()
                .bind(apart.selectedProperty().map(on -> setting.title() + (on ? " x" : "")));
        HBox second = Section.labelled(
                setting.title() + " y", "The vertical scale.", y(workspace, setting, DrawSettings.MAGNIFICATION));
        return new VBox(6, first, Controls.shownWhen(second, apart.selectedProperty()));
    }

    private static Region x(
            Workspace workspace,
            String name,
            Setting<Point> setting,
            ValueType.Decimal range,
            BiFunction<Point, Double, Point> moved) {
        return new NumberField(
                workspace,
                name,
                range,
                settings -> settings.get(setting).x(),
                (settings, to) -> settings.with(
                        setting, moved.apply(workspace.valueOf(setting).getValue(), to)));
    }

    private static Region y(Workspace workspace, Setting<Point> setting, ValueType.Decimal range) {
        Region field = new NumberField(
                workspace,
                setting.title() + " y",
                range,
                settings -> settings.get(setting).y(),
                (settings, to) -> settings.with(
                        setting, new Point(workspace.valueOf(setting).getValue().x(), to)));
        field.setId(setting.name() + "-y");
        return field;
    }
}
