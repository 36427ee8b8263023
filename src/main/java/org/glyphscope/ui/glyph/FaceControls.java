package org.glyphscope.ui.glyph;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.font.FontInfo;
import org.glyphscope.inspect.glyph.FontFacts;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.SafeSlider;
import org.glyphscope.ui.kit.Section;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** The controls that depend on the font: its faces, its strikes, and a variable font's instances and axes. */
final class FaceControls extends VBox {
    private static final FontInfo.Instance NO_INSTANCE = new FontInfo.Instance("Custom", Map.of());
    /** An axis with a longer range than this moves in whole steps. */
    private static final double FINE_RANGE = 20;

    private final Workspace workspace;
    /** The choices that the controls offer. Controls are remade only when these change, so a slider survives a drag. */
    private List<?> madeFor = List.of();

    FaceControls(Workspace workspace, ObservableValue<Optional<FontFacts>> facts) {
        this.workspace = workspace;
        setSpacing(6);
        Controls.shownWhen(this, Bindings.isNotEmpty(getChildren()));
        facts.subscribe(
                current -> current.map(FontFacts::info).ifPresentOrElse(info -> offer(info, facts), this::clear));
    }

    private void clear() {
        madeFor = List.of();
        getChildren().clear();
    }

    private void offer(FontInfo info, ObservableValue<Optional<FontFacts>> facts) {
        List<?> choices = List.of(info.faces(), info.axes(), info.instances(), info.strikes());
        if (choices.equals(madeFor)) {
            return;
        }
        clear();
        madeFor = choices;
        if (info.faces().size() > 1) {
            getChildren().add(faces(info.faces()));
        }
        if (!info.scalable()) {
            add(
                    "strike",
                    "Strike",
                    "The sizes at which this bitmap font comes.",
                    Controls.chooser(
                            info.strikes(),
                            strike -> strike + " px",
                            facts.map(current ->
                                    current.map(font -> (int) font.emPixels()).orElse(0)),
                            strike -> workspace.set(FontSettings.SIZE, (double) strike)));
        }
        if (!info.instances().isEmpty()) {
            add("instance", "Instance", "The styles that the designer has named.", instances(info));
        }
        info.axes().stream().filter(axis -> axis.minimum() < axis.maximum()).forEach(this::addAxis);
    }

    /** At the full width, because the names in a collection differ only at their ends. */
    private Region faces(List<String> names) {
        Region chooser = Controls.chooser(
                IntStream.range(0, names.size()).boxed().toList(),
                face -> face < names.size() ? "Face " + face + ": " + names.get(face) : "",
                workspace.valueOf(FontSettings.FACE),
                face -> workspace.change(
                        null, settings -> settings.with(FontSettings.FACE, face).without(FontSettings.AXIS)));
        chooser.setId("face");
        chooser.setMaxWidth(Double.MAX_VALUE);
        return Controls.named(chooser, FontSettings.FACE.title(), FontSettings.FACE.tooltip());
    }

    private Region instances(FontInfo info) {
        ObservableValue<FontInfo.Instance> current = workspace
                .valueOf(FontSettings.AXIS)
                .map(set -> {
                    Map<String, Double> place = info.axes().stream()
                            .collect(Collectors.toMap(
                                    FontInfo.Axis::tag, axis -> valueOf(axis, set), (first, _) -> first));
                    return info.instances().stream()
                            .filter(instance -> instance.isAt(place))
                            .findFirst()
                            .orElse(NO_INSTANCE);
                });
        ComboBox<FontInfo.Instance> chooser = Controls.chooser(
                info.instances(),
                FontInfo.Instance::name,
                current,
                instance -> workspace.set(
                        FontSettings.AXIS,
                        instance.axes().entrySet().stream()
                                .map(axis -> new FontSettings.AxisValue(axis.getKey(), axis.getValue()))
                                .toList()));
        // The default cell goes blank for a value that is not in the list.
        chooser.setButtonCell(new ListCell<>() {
            @Override
            protected void updateItem(FontInfo.@Nullable Instance item, boolean empty) {
                super.updateItem(item, empty);
                setText(current.getValue().name());
            }
        });
        return chooser;
    }

    private void addAxis(FontInfo.Axis axis) {
        double range = axis.maximum() - axis.minimum();
        double stepsInOne = range > FINE_RANGE ? 1 : 100;
        ObservableValue<Double> value = workspace
                .valueOf(FontSettings.AXIS)
                .map(set -> Math.clamp(valueOf(axis, set), axis.minimum(), axis.maximum()));
        Slider slider = Controls.styled(new SafeSlider(axis.minimum(), axis.maximum(), value.getValue()), Styles.SMALL);
        slider.setId("axis-" + axis.tag());
        slider.setBlockIncrement(range / 16);
        slider.setPrefWidth(0);
        HBox.setHgrow(slider, Priority.ALWAYS);
        value.subscribe(slider::setValue);
        slider.valueProperty().addListener((_, _, moved) -> {
            if (moved.doubleValue() != value.getValue()) {
                set(
                        axis,
                        Math.clamp(
                                Math.rint(moved.doubleValue() * stepsInOne) / stepsInOne,
                                axis.minimum(),
                                axis.maximum()));
            }
        });
        Label shown = Controls.styled(Controls.digits(""), "axis-value");
        shown.textProperty().bind(value.map(Words::number));
        String help = "The %s axis, from %s to %s."
                .formatted(axis.tag(), Words.number(axis.minimum()), Words.number(axis.maximum()));
        getChildren()
                .add(Section.labelled(
                        axis.name(), help, Controls.row(Controls.named(slider, axis.name(), help), shown)));
    }

    private void set(FontInfo.Axis axis, double value) {
        Stream<FontSettings.AxisValue> others = workspace.settings().get(FontSettings.AXIS).stream()
                .filter(other -> !other.tag().equals(axis.tag()));
        workspace.set(
                FontSettings.AXIS,
                Stream.concat(others, Stream.of(new FontSettings.AxisValue(axis.tag(), value)))
                        .toList());
    }

    private void add(String id, String title, String help, Region control) {
        control.setId(id);
        getChildren().add(Section.labelled(title, help, Controls.named(control, title, help)));
    }

    private static double valueOf(FontInfo.Axis axis, List<FontSettings.AxisValue> set) {
        return set.reversed().stream()
                .filter(each -> each.tag().equals(axis.tag()))
                .mapToDouble(FontSettings.AxisValue::value)
                .findFirst()
                .orElse(axis.defaultValue());
    }
}
