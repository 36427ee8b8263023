package org.glyphscope.ui.view;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.Segmented;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls above a view's picture. Modes and layers are made here, so that the command line can reach each one. */
public final class ToolStrip extends FittingRow {
    /**
     * One mode or layer.
     *
     * @param turnOff null for a mode, which goes off only when another goes on
     */
    public record Switch(
            String id,
            boolean onByDefault,
            BooleanSupplier isOn,
            Runnable turnOn,
            @Nullable Runnable turnOff) {}

    private final List<Switch> switches = new ArrayList<>();

    public void add(Node... controls) {
        getChildren().addAll(controls);
        Stream.of(controls).forEach(control -> control.visibleProperty().subscribe(this::requestLayout));
    }

    /** In the order in which their controls were made. */
    public List<Switch> switches() {
        return List.copyOf(switches);
    }

    /** Lets the command line reach another strip's switches through this one. {@code reveal} is run with each. */
    public void include(ToolStrip other, Runnable reveal) {
        UnaryOperator<Runnable> revealing = action -> () -> {
            reveal.run();
            action.run();
        };
        for (Switch each : other.switches) {
            Runnable turnOff = each.turnOff == null ? null : revealing.apply(each.turnOff);
            switches.add(new Switch(each.id, each.onByDefault, each.isOn, revealing.apply(each.turnOn), turnOff));
        }
    }

    /** Makes a button for each mode, or a drop-down list where the strip is short of room. The value that {@code chosen} has now is the default. */
    public <T extends Tool> Region modeButtons(List<T> modes, Property<T> chosen) {
        addModes(modes, chosen);
        return new Shrinkable(
                new Segmented<>(modes, Tool::title, chosen),
                Controls.chooser(modes, Tool::title, chosen, chosen::setValue));
    }

    /** Makes a drop-down list of modes. The value that {@code chosen} has now is the default. */
    public <T extends Tool> Region modeList(List<T> modes, Property<T> chosen) {
        addModes(modes, chosen);
        Region list = Controls.chooser(modes, Tool::title, chosen, chosen::setValue);
        list.setMinWidth(USE_PREF_SIZE);
        return list;
    }

    /** Makes a menu with a check box for each layer, which stays open as they are ticked. Those that are in {@code shown} now are on by default. */
    public <T extends Tool> Region layerMenu(String title, List<T> layers, Property<Set<T>> shown) {
        MenuButton menu = Controls.styled(new MenuButton(title, new FontIcon(Feather.LAYERS)), Styles.FLAT);
        menu.setMinWidth(USE_PREF_SIZE);
        for (T layer : layers) {
            CheckBox box = new CheckBox(layer.title());
            shown.subscribe(current -> box.setSelected(current.contains(layer)));
            box.selectedProperty()
                    .subscribe((_, on) -> shown.setValue(layers.stream()
                            .filter(each ->
                                    each.equals(layer) ? on : shown.getValue().contains(each))
                            .collect(Collectors.toUnmodifiableSet())));
            // The item takes clicks and keys across its whole width, and the box only shows the state.
            box.setMouseTransparent(true);
            box.setFocusTraversable(false);
            CustomMenuItem item =
                    Controls.styled(new CustomMenuItem(Controls.styled(new HBox(box), "row"), false), "layer");
            item.setText(layer.title());
            item.setOnAction(_ -> box.setSelected(!box.isSelected()));
            menu.getItems().add(item);
            switches.add(new Switch(
                    layer.id(),
                    box.isSelected(),
                    box::isSelected,
                    () -> box.setSelected(true),
                    () -> box.setSelected(false)));
        }
        return menu;
    }

    private <T extends Tool> void addModes(List<T> modes, Property<T> chosen) {
        for (T mode : modes) {
            BooleanSupplier isOn = () -> mode.equals(chosen.getValue());
            switches.add(new Switch(mode.id(), isOn.getAsBoolean(), isOn, () -> chosen.setValue(mode), null));
        }
    }
}
