package org.glyphscope.ui.style;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.glyphscope.image.Argb;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.kit.SettingControl;
import org.glyphscope.ui.model.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The fill's colours from top to bottom, with buttons that add one and take the last away. */
final class FillStops extends VBox {
    private static final int PER_ROW = 5;

    /** What each added colour starts as, so that two clicks show a gradient. */
    private static final List<Integer> FIRST_COLORS = List.of(0xFFFFF3B0, 0xFFFFC83D, 0xFFD9820B);

    private final Workspace workspace;
    private final ObservableValue<List<Integer>> colors;

    FillStops(Workspace workspace) {
        super(4);
        this.workspace = workspace;
        colors = workspace.valueOf(FontSettings.FILL).map(fill -> fill.orElse(List.of()));
        setId(FontSettings.FILL.name());
        Button first = Controls.button("Add", Feather.PLUS, this::add);
        first.setId("add-fill");
        first.setAccessibleText("Add a fill");
        first.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(first, Priority.ALWAYS);
        Button more = Controls.iconButton("Add a colour at the bottom", Feather.PLUS, this::add);
        more.setId("add-fill");
        Button fewer =
                Controls.iconButton("Remove the bottom colour", Feather.MINUS, () -> change(null, List::removeLast));
        fewer.setId("remove-fill");
        // The pickers stay while their number does, so that one whose dialog is open is not taken away.
        colors.map(List::size).subscribe(count -> {
            Stream<Node> buttons = count == 0 ? Stream.of(first) : Stream.of(more, fewer);
            getChildren()
                    .setAll(Stream.concat(IntStream.range(0, count).mapToObj(this::picker), buttons)
                            .gather(Gatherers.windowFixed(PER_ROW))
                            .map(row -> new HBox(4, row.toArray(Node[]::new)))
                            .toList());
        });
    }

    private Region picker(int stop) {
        Region picker = SettingControl.colorPicker(
                colors.map(all -> stop < all.size() ? all.get(stop) : Argb.WHITE),
                css -> change(FontSettings.FILL, all -> all.set(stop, Argb.parse(css))));
        picker.setId("fill-" + (stop + 1));
        return StyleSection.swatch(Controls.named(picker, "Fill colour " + (stop + 1), FontSettings.FILL.tooltip()));
    }

    private void add() {
        change(null, all -> all.add(all.size() < FIRST_COLORS.size() ? FIRST_COLORS.get(all.size()) : all.getLast()));
    }

    /** @param mergeKey makes a drag in a colour dialog one step to undo; null for a step of its own */
    private void change(@Nullable Object mergeKey, Consumer<List<Integer>> edit) {
        List<Integer> all = new ArrayList<>(colors.getValue());
        edit.accept(all);
        workspace.change(
                mergeKey,
                settings -> all.isEmpty()
                        ? settings.without(FontSettings.FILL)
                        : settings.with(FontSettings.FILL, Optional.of(List.copyOf(all))));
    }
}
