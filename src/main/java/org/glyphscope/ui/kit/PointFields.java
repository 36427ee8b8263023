package org.glyphscope.ui.kit;

import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.ValueType;
import org.glyphscope.ui.model.Workspace;

/** A field for each axis of a setting, so that either can be stepped and dragged. */
public final class PointFields {
    private PointFields() {}

    /** One row. The fields' ids are the setting's name with -x and -y. */
    public static Node row(Workspace workspace, Setting<Point> setting, ValueType.Decimal range) {
        Region x = x(workspace, setting.title() + " x", setting, range, (point, to) -> new Point(to, point.y()));
        Region y = y(workspace, setting, range);
        x.setId(setting.name() + "-x");
        Stream.of(x, y).forEach(field -> HBox.setHgrow(field, Priority.ALWAYS));
        return Section.labelled(setting.title(), setting.help(), Controls.row(x, y));
    }

    /** The scale on both axes, or across alone once {@link #scaleY} has made them differ. */
    public static Node scale(Workspace workspace) {
        Setting<Point> setting = DrawSettings.SCALE;
        Region field = x(
                workspace,
                setting.title(),
                setting,
                DrawSettings.MAGNIFICATION,
                (scale, to) -> new Point(to, scale.x() == scale.y() ? to : scale.y()));
        field.setId(setting.name());
        return Section.labelled(setting.title(), setting.help(), field);
    }

    public static Node scaleY(Workspace workspace) {
        return Section.labelled(
                "Scale y",
                "The vertical scale alone, for text that is stretched.",
                y(workspace, DrawSettings.SCALE, DrawSettings.MAGNIFICATION));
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
                (settings, to) -> settings.with(setting, moved.apply(settings.get(setting), to)));
    }

    private static Region y(Workspace workspace, Setting<Point> setting, ValueType.Decimal range) {
        Region field = new NumberField(
                workspace,
                setting.title() + " y",
                range,
                settings -> settings.get(setting).y(),
                (settings, to) ->
                        settings.with(setting, new Point(settings.get(setting).x(), to)));
        field.setId(setting.name() + "-y");
        return field;
    }
}
