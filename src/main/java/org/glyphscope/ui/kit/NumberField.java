package org.glyphscope.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.glyphscope.error.BadInputException;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * A number with its unit. Typing acts at once; the arrow keys step it, and so does a drag on the unit's grip. Text that
 * is no valid number puts back the value from before it was typed, so that 3000 never leaves 300 in force.
 */
public final class NumberField extends StackPane {
    /** Layout pixels of drag for one step. */
    private static final double DRAG_STEP = 4;

    /** In a narrower field the unit would cover a number such as 412.5, so it is left out. */
    private static final double WIDTH_FOR_UNIT = 80;

    /** Text that is not a number yet, but could become one. */
    private static final Pattern UNFINISHED = Pattern.compile("\\s*[-+]?\\.?");

    private final TextField field = new TextField();
    private final Workspace workspace;
    private final String name;
    private final ValueType.Decimal range;
    private final Function<Settings, Double> value;
    private final BiFunction<Settings, Double, Settings> withValue;
    /** Identifies the number that is being typed. It is replaced when the user starts another. */
    private Object entry = new Object();

    private boolean showing;

    /** {@code withValue} is given only numbers in range, and may refuse one with a {@link BadInputException}. */
    public NumberField(
            Workspace workspace,
            String name,
            ValueType.Decimal range,
            Function<Settings, Double> value,
            BiFunction<Settings, Double, Settings> withValue) {
        this.workspace = workspace;
        this.name = name;
        this.range = range;
        this.value = value;
        this.withValue = withValue;
        Label grip = Controls.styled(new Label(range.unit(), new FontIcon(Feather.CODE)), "grip");
        grip.contentDisplayProperty()
                .bind(widthProperty()
                        .map(width -> width.doubleValue() < WIDTH_FOR_UNIT
                                ? ContentDisplay.GRAPHIC_ONLY
                                : ContentDisplay.RIGHT));
        grip.setOnMousePressed(start -> {
            double from = current();
            grip.setOnMouseDragged(
                    event -> stepFrom(from, (int) ((event.getScreenX() - start.getScreenX()) / DRAG_STEP)));
        });
        field.setAccessibleText(name);
        field.setPrefColumnCount(4);
        field.getStyleClass().add("digits");
        getStyleClass().add("number-field");
        getChildren().addAll(field, grip);
        setAlignment(grip, Pos.CENTER_RIGHT);

        workspace.shownSettings().subscribe(_ -> {
            if (workspace.editor().isTyping(entry)) {
                markUnlessInForce(); // The text stays, or the next key would be added to another number.
            } else {
                showValue();
            }
        });
        field.textProperty().addListener((_, _, _) -> {
            if (!showing) {
                apply(false);
            }
        });
        field.selectedTextProperty().addListener((_, _, selected) -> {
            if (!selected.isEmpty() && selected.equals(field.getText())) {
                entry = new Object();
            }
        });
        field.focusedProperty().addListener((_, _, _) -> finish());
        field.setOnAction(_ -> finish());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    /** Sets a setting of any numeric type. A refusal names no option, since the field's own name goes before it. */
    public static Settings with(Settings settings, Setting<?> setting, double number) {
        String word = Words.number(number, 6);
        setting.type().word().read(word);
        return settings.withWords(setting, List.of(word));
    }

    private void apply(boolean finished) {
        try {
            double typed = range.read(field.getText());
            // Where the value on show is not the user's own, typing even the default sets it.
            boolean own = workspace.shownSettings().getValue().equals(workspace.settings());
            workspace
                    .editor()
                    .type(
                            entry,
                            before -> own && typed == value.apply(before) ? before : withValue.apply(before, typed));
        } catch (BadInputException e) {
            workspace.editor().type(entry, UnaryOperator.identity());
            if (finished ? !field.getText().isBlank() : !mayBecomeValid()) {
                workspace
                        .noticeProperty()
                        .set(Notice.error(name + ": " + e.sentence() + " It stays at " + range.write(current()) + "."));
            }
        }
        markUnlessInForce();
    }

    /** Whether the text is the start of a number in range, as 0 is of 0.5. */
    private boolean mayBecomeValid() {
        String text = field.getText().strip();
        return UNFINISHED.matcher(text).matches()
                || (text.matches("\\d*\\.?\\d*") && Double.parseDouble(text) < range.least());
    }

    private void finish() {
        if (mayBecomeValid()) {
            apply(true);
        }
        showValue();
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            stepFrom(current(), (event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1));
            event.consume();
        }
    }

    private void stepFrom(double start, int steps) {
        double stepped = Math.clamp(start + steps * range.step(), range.least(), range.most());
        workspace.change(this, settings -> withValue.apply(settings, stepped));
        showValue();
    }

    /** Shows the value afresh, as is needed when it depends on more than the settings. */
    public void showValue() {
        entry = new Object();
        String text = range.write(current());
        if (!text.equals(field.getText())) {
            showing = true;
            field.setText(text);
            showing = false;
        }
        markUnlessInForce();
    }

    private void markUnlessInForce() {
        boolean inForce;
        try {
            inForce = range.write(range.read(field.getText())).equals(range.write(current()));
        } catch (BadInputException _) {
            inForce = false;
        }
        field.pseudoClassStateChanged(Styles.STATE_DANGER, !inForce);
    }

    private double current() {
        return value.apply(workspace.shownSettings().getValue());
    }
}
