package org.glyphscope.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.css.Styleable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls in the window's one style, each with a name for screen readers. */
public final class Controls {
    private Controls() {}

    public static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Button button(String text, Feather icon, Runnable action) {
        Button button = button(text, action);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    /** A flat button that shows only its icon; {@code name} is its tooltip. */
    public static Button iconButton(String name, Feather icon, Runnable action) {
        Button button = button("", icon, action);
        button.getStyleClass().addAll(Styles.FLAT, "icon-only");
        return named(button, name, name);
    }

    /** A drop-down list. {@code onChoose} hears only the user's choices. */
    public static <T> ComboBox<T> chooser(
            List<T> values, Function<T, String> naming, ObservableValue<T> value, Consumer<T> onChoose) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(values));
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : naming.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("The list is not editable");
            }
        });
        box.setVisibleRowCount(14);
        value.subscribe(box::setValue);
        box.valueProperty().addListener((_, _, chosen) -> {
            if (chosen != null && !chosen.equals(value.getValue())) {
                onChoose.accept(chosen);
            }
        });
        return box;
    }

    /** Secondary text. */
    public static Label muted(String text) {
        return styled(new Label(text), Styles.TEXT_MUTED);
    }

    /** Secondary text that wraps. */
    public static Label note(String text) {
        return wrapped(styled(muted(text), "note"));
    }

    /** Makes a label wrap, and take the height that all its lines need. */
    public static Label wrapped(Label label) {
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A label whose digits line up. */
    public static Label digits(String text) {
        return styled(new Label(text), "digits");
    }

    /** Takes the free width of a row. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "control-row");
    }

    public static <N extends Styleable> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Gives a node its accessible name and its tooltip. */
    public static <N extends Node> N named(N node, String name, String help) {
        node.setAccessibleText(name);
        return explained(node, help);
    }

    /** Gives a node a tooltip, which is made only when the pointer first comes. */
    public static <N extends Node> N explained(N node, String help) {
        node.setAccessibleHelp(help);
        Tooltip[] made = new Tooltip[1];
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, _ -> {
            if (made[0] == null) {
                made[0] = tooltip("");
                made[0].textProperty().bind(node.accessibleHelpProperty());
                Tooltip.install(node, made[0]);
            }
        });
        return node;
    }

    /** Whether the focus is on a node or inside it. {@link Node#isFocusWithin()} can stay true after the focus has left. */
    public static boolean holdsFocus(Node node) {
        Node focused = node.getScene() == null ? null : node.getScene().getFocusOwner();
        while (focused != null && !focused.equals(node)) {
            focused = focused.getParent();
        }
        return focused != null;
    }

    static Tooltip tooltip(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(340);
        tooltip.setShowDelay(Duration.millis(450));
        tooltip.setShowDuration(Duration.INDEFINITE);
        return tooltip;
    }

    /** Shows a node, and gives it room, only while {@code condition} holds. */
    public static <N extends Node> N shownWhen(N node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }
}
