package org.glyphscope.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A few choices side by side, one of them always on. */
public final class Segmented<T> extends HBox {
    /** {@code onChoose} hears only the user's choices, by click or by arrow key. */
    public Segmented(List<T> values, Function<T, String> naming, ObservableValue<T> value, Consumer<T> onChoose) {
        getStyleClass().add("segmented");
        setMaxHeight(USE_PREF_SIZE);
        ToggleGroup group = new ToggleGroup();
        for (T each : values) {
            ToggleButton button = new ToggleButton(naming.apply(each)) {
                @Override
                public void fire() {
                    setSelected(true); // A click on the chosen one must not turn it off.
                }
            };
            button.setToggleGroup(group);
            // Tab stops once, at the chosen one, and the arrow keys move within.
            button.focusTraversableProperty()
                    .bind(button.selectedProperty()
                            .or(group.selectedToggleProperty().isNull()));
            button.setMnemonicParsing(false);
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
            value.subscribe(current -> button.setSelected(each.equals(current)));
            button.selectedProperty().addListener((_, _, on) -> {
                if (on && !each.equals(value.getValue())) {
                    onChoose.accept(each);
                }
            });
            getChildren().add(button);
        }
    }

    public Segmented(List<T> values, Function<T, String> naming, Property<T> value) {
        this(values, naming, value, value::setValue);
    }
}
