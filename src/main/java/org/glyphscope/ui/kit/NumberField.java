package org.glyphscope.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.function.DoubleConsumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.glyphscope.settings.ValueType;
import org.glyphscope.work.BadInputException;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A number with its unit. Typing acts at once; the arrow keys step it, and so does a drag on the unit's grip. */
public final class NumberField extends StackPane {
    /** Layout pixels of drag for one step. */
    private static final double DRAG_STEP = 4;

    private final TextField field = new TextField();
    private final ValueType.Decimal range;
    private final ObservableValue<Double> value;
    private final DoubleConsumer onChange;

    /** {@code onChange} hears only the user's changes, and only values in range. */
    public NumberField(String name, ValueType.Decimal range, ObservableValue<Double> value, DoubleConsumer onChange) {
        this.range = range;
        this.value = value;
        this.onChange = onChange;
        Label grip = Controls.styled(new Label(range.unit(), new FontIcon(Feather.CODE)), "grip");
        grip.setContentDisplay(ContentDisplay.RIGHT);
        grip.setOnMousePressed(start -> {
            double from = value.getValue();
            grip.setOnMouseDragged(
                    event -> stepFrom(from, (int) ((event.getScreenX() - start.getScreenX()) / DRAG_STEP)));
        });
        field.setAccessibleText(name);
        field.setPrefColumnCount(4);
        field.getStyleClass().add("digits");
        getStyleClass().add("number-field");
        getChildren().addAll(field, grip);
        setAlignment(grip, Pos.CENTER_RIGHT);

        value.subscribe(current -> {
            if (!current.equals(typed())) {
                showValue();
            }
        });
        field.textProperty().addListener((_, _, _) -> commit());
        field.focusedProperty().addListener((_, _, _) -> showValue());
        field.setOnAction(_ -> showValue());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    private void commit() {
        Double typed = typed();
        field.pseudoClassStateChanged(Styles.STATE_DANGER, typed == null);
        if (typed != null && !typed.equals(value.getValue())) {
            onChange.accept(typed);
        }
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            stepFrom(value.getValue(), (event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1));
            event.consume();
        }
    }

    private void stepFrom(double start, int steps) {
        field.setText(range.write(Math.clamp(start + steps * range.step(), range.least(), range.most())));
    }

    private void showValue() {
        String text = range.write(value.getValue());
        if (!text.equals(field.getText())) {
            field.setText(text);
        }
    }

    private @Nullable Double typed() {
        try {
            return range.read(field.getText());
        } catch (BadInputException e) {
            return null; // Half-typed text is normal. The field turns red, and shows the value again when left.
        }
    }
}
