package org.glyphscope.ui.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.glyphscope.image.Argb;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.ValueType;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.FxImages;

/** Makes the control for a setting from its type. Each has the setting's name as its id. */
public final class SettingControl {
    /** Choices of up to this many letters in all fit side by side in the side panel. */
    private static final int SEGMENTED_LETTERS = 15;

    private SettingControl() {}

    public static <T> Region of(Workspace workspace, Setting<T> setting) {
        return named(create(workspace, setting), setting);
    }

    /**
     * A field for any spelling, with a list of the usual values under their labels.
     *
     * @param usual as the command line spells them
     */
    public static <T> ComboBox<String> suggesting(Workspace workspace, Setting<T> setting, List<String> usual) {
        Map<String, String> wordOfLabel = new LinkedHashMap<>();
        wordOfLabel.put(setting.label(setting.defaultValue()), "");
        usual.forEach(word -> wordOfLabel.putIfAbsent(setting.label(setting.parse(List.of(word))), word));
        ObservableValue<String> label = workspace.valueOf(setting).map(setting::label);
        ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(wordOfLabel.keySet()));
        box.setEditable(true);
        // As in a plain field that is reached with Tab, typing then replaces the text.
        box.focusedProperty().subscribe(focused -> {
            if (focused) {
                Platform.runLater(box.getEditor()::selectAll); // After the field has dropped its selection.
            }
        });
        label.subscribe(box::setValue);
        box.valueProperty().addListener((_, _, text) -> {
            if (text != null && !text.equals(label.getValue())) {
                String word = wordOfLabel.entrySet().stream()
                        .filter(each -> each.getKey().equalsIgnoreCase(text.strip()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(text);
                setWord(workspace, setting, word);
                Platform.runLater(() -> box.setValue(label.getValue()));
            }
        });
        return named(box, setting);
    }

    /** A list for a choice that may be left open, which {@code absent} names. */
    public static <T> Region optional(
            Workspace workspace,
            Setting<Optional<T>> setting,
            List<T> values,
            Function<T, String> naming,
            String absent) {
        List<Optional<T>> choices = Stream.concat(
                        Stream.of(Optional.<T>empty()), values.stream().map(Optional::of))
                .toList();
        return named(
                Controls.chooser(
                        choices,
                        choice -> choice.map(naming).orElse(absent),
                        workspace.valueOf(setting),
                        choice -> workspace.set(setting, choice)),
                setting);
    }

    private static void setWord(Workspace workspace, Setting<?> setting, String text) {
        workspace.setWords(setting, text.isBlank() ? List.of() : List.of(text));
    }

    /** Gives a control of the caller's own the setting's id, name and tooltip. */
    public static <R extends Region> R named(R control, Setting<?> setting) {
        control.setId(setting.name());
        control.setMaxWidth(Double.MAX_VALUE);
        String help = control instanceof TickList list ? list.getText() : setting.tooltip();
        return Controls.named(control, setting.title(), help);
    }

    /** A colour's control that shows the colour in effect, for a setting whose default depends on what is open. */
    public static Region color(Workspace workspace, Setting<Integer> setting, ObservableValue<Integer> inEffect) {
        return named(colorPicker(inEffect, word -> setWord(workspace, setting, word)), setting);
    }

    private static <T> Region create(Workspace workspace, Setting<T> setting) {
        ObservableValue<List<String>> words = workspace.valueOf(setting).map(setting.type()::print);
        ObservableValue<String> word = words.map(all -> String.join(",", all));
        Consumer<String> set = text -> setWord(workspace, setting, text);
        if (setting.type().word() instanceof ValueType.File) {
            return new FileList(workspace, setting, words);
        }
        return switch (setting.type()) {
            case ValueType.Flag flag -> checkBox(setting.title(), word.map(flag::read), set);
            case ValueType.Decimal range -> number(workspace, setting, range);
            case ValueType.Whole(int least, int most, String unit) ->
                number(workspace, setting, new ValueType.Decimal(least, most, 1, unit));
            case ValueType.Choice<T> choice -> choice(workspace, setting, choice.values());
            case ValueType.Maybe<?>(ValueType.Choice<?> choice) ->
                choice(
                        workspace,
                        setting,
                        Stream.concat(
                                        Stream.of(setting.defaultValue()),
                                        ids(choice).map(id -> setting.parse(List.of(id))))
                                .toList());
            case ValueType.Many<?>(ValueType.Choice<?> choice) -> tickList(workspace, setting, choice, words);
            case ValueType.Color color -> colorPicker(word.map(color::read), set);
            default -> textField(setting.prompt(), word, set);
        };
    }

    private static Region checkBox(String title, ObservableValue<Boolean> value, Consumer<String> set) {
        CheckBox box = new CheckBox(title);
        value.subscribe(box::setSelected);
        box.setOnAction(_ -> set.accept(String.valueOf(box.isSelected())));
        return box;
    }

    private static <T> Region number(Workspace workspace, Setting<T> setting, ValueType.Decimal range) {
        return new NumberField(
                workspace,
                setting.title(),
                range,
                settings ->
                        range.read(setting.type().print(settings.get(setting)).getFirst()),
                (settings, number) -> NumberField.with(settings, setting, number));
    }

    private static <T> Region choice(Workspace workspace, Setting<T> setting, List<T> values) {
        int letters =
                values.stream().map(setting::label).mapToInt(String::length).sum();
        Consumer<T> set = value -> workspace.set(setting, value);
        return letters <= SEGMENTED_LETTERS
                ? new Segmented<>(values, setting::label, workspace.valueOf(setting), set)
                : Controls.chooser(values, setting::label, workspace.valueOf(setting), set);
    }

    private static <T, C> Region tickList(
            Workspace workspace, Setting<T> setting, ValueType.Choice<C> choice, ObservableValue<List<String>> ticked) {
        TickList list = new TickList(ticked, id -> {
            List<String> ids = new ArrayList<>(ticked.getValue());
            if (!ids.removeIf(id::equals)) {
                ids.add(id);
            }
            workspace.setWords(setting, ids);
        });
        list.textProperty().bind(workspace.valueOf(setting).map(setting::label));
        list.setItems(choice.values().stream()
                .map(value -> new TickList.Item(choice.write(value), choice.label(value), ""))
                .toList());
        return list;
    }

    private static <C> Stream<String> ids(ValueType.Choice<C> choice) {
        return choice.values().stream().map(choice::write);
    }

    /** {@code set} is given the CSS spelling of each colour that is picked. */
    public static Region colorPicker(ObservableValue<Integer> value, Consumer<String> set) {
        ColorPicker picker = new ColorPicker();
        value.subscribe(argb -> picker.setValue(FxImages.color(argb)));
        picker.valueProperty().addListener((_, _, color) -> {
            if (color != null && FxImages.argb(color) != value.getValue()) {
                set.accept(Argb.css(FxImages.argb(color)));
            }
        });
        return picker;
    }

    /** Acts on Enter or on leaving, since most half-typed spellings mean nothing. Empty text means the default. */
    public static Region textField(String prompt, ObservableValue<String> word, Consumer<String> set) {
        TextField field = Controls.styled(new TextField(), "digits");
        field.setPromptText(prompt);
        field.setPrefColumnCount(4);
        word.subscribe(field::setText);
        Runnable commit = () -> {
            if (!field.getText().equals(word.getValue())) {
                set.accept(field.getText());
                field.setText(word.getValue());
            }
        };
        field.setOnAction(_ -> commit.run());
        field.focusedProperty().addListener((_, _, _) -> commit.run());
        return field;
    }
}
