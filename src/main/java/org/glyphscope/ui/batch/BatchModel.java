package org.glyphscope.ui.batch;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.glyphscope.check.game.LineSettings;
import org.glyphscope.draw.batch.Quad;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.inspect.TextStages;
import org.glyphscope.settings.Settings;
import org.glyphscope.text.ShapingDifference;
import org.glyphscope.ui.model.Attempt;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.Texel;
import org.jspecify.annotations.Nullable;

/** The Batch view's state and results, which its picture, panel and tabs share. */
final class BatchModel {
    static final int WHOLE_FRAME = Integer.MAX_VALUE;
    /** Pixels shown on each side of one that is examined. */
    private static final int EXAMINED_REACH = 10;

    final Workspace workspace;
    final Camera camera = new Camera();
    final ObjectProperty<Set<Overlay>> overlays = new SimpleObjectProperty<>(Set.of());
    /** How many quads are drawn. */
    final IntegerProperty replay = new SimpleIntegerProperty(WHOLE_FRAME);

    final ObjectProperty<@Nullable Texel> picked = new SimpleObjectProperty<>();

    // Results. Each is null or empty until the first comes.
    final ObjectProperty<@Nullable BatchContent> content = new SimpleObjectProperty<>();
    final ObservableValue<Drawing> drawing =
            content.map(shown -> Objects.requireNonNull(shown).drawing());
    /** Whether the text is drawn over a screenshot, with the values found there in place of the defaults. */
    final ObservableValue<Boolean> overScreenshot =
            content.map(shown -> Objects.requireNonNull(shown).found() != null).orElse(false);

    /** Why the current settings give no content, while the last good one stays. */
    final ObjectProperty<@Nullable String> refusal = new SimpleObjectProperty<>();

    final ObjectProperty<List<ShapingDifference>> shaping = new SimpleObjectProperty<>(List.of());
    /** The selected glyph's quads, by their index in the frame. */
    final ObjectProperty<NavigableMap<Integer, Quad>> selectedQuads = new SimpleObjectProperty<>(new TreeMap<>());

    BatchModel(Workspace workspace) {
        this.workspace = workspace;

        // Any change renumbers the quads.
        workspace.settingsProperty().addListener((_, _, _) -> replay.set(WHOLE_FRAME));
        picked.addListener((_, _, _) -> selectPicked());
        // A pixel may be picked before there is a picture.
        content.addListener((_, before, _) -> {
            if (before == null) {
                selectPicked();
            }
        });
    }

    /** Keeps the results up to date while {@code owner} is on show. */
    void watch(Node owner) {

        workspace.watch(
                owner,
                Bindings.createObjectBinding(
                        () -> new BatchContent.Choice(replay.get(), overlays.get()), replay, overlays),
                (inspection, choice) -> Attempt.of(() -> BatchContent.of(inspection, choice)),
                attempt -> {
                    refusal.set(attempt.refusal());
                    Optional.ofNullable(attempt.value()).ifPresent(content::set);
                });
        workspace.watch(
                owner,
                drawing,
                (inspection, _) ->
                        Attempt.of(() -> inspection.get(TextStages.DIFFERENCES).orElse(List.of())),
                attempt -> shaping.set(Objects.requireNonNullElse(attempt.value(), List.of())));
        derive(owner, workspace.selectionProperty(), Drawing::quadsOf, selectedQuads::set);
        owner.sceneProperty().flatMap(_ -> content).map(BatchContent::found).subscribe(this::showInControls);
    }

    /** Computes a value from the drawing on show and a key, off the FX thread, whenever either changes. */
    <K, V> void derive(Node owner, ObservableValue<K> key, BiFunction<Drawing, K, V> work, Consumer<V> show) {
        ObservableValue<Supplier<Optional<V>>> task = Bindings.createObjectBinding(
                () -> {
                    Optional<BatchContent> shown = Optional.ofNullable(content.get());
                    K wanted = key.getValue();
                    return () -> shown.map(each -> work.apply(each.drawing(), wanted));
                },
                content,
                key);
        workspace.watch(owner, task, (_, result) -> result.get(), result -> result.ifPresent(show));
    }

    boolean shows(Overlay overlay) {
        return overlays.get().contains(overlay);
    }

    /** Picks a pixel and brings it close. */
    void examine(Texel pixel) {
        camera.zoomTo(pixel.area().grown(EXAMINED_REACH));
        picked.set(pixel);
    }

    private void showInControls(@Nullable Settings found) {
        workspace
                .completionProperty()
                .set(
                        found == null
                                ? UnaryOperator.identity()
                                : typed -> LineSettings.typedOver(LineSettings.typedOver(typed, found), typed));
    }

    private void selectPicked() {
        BatchContent shown = content.get();
        Texel pixel = picked.get();
        if (shown != null && pixel != null) {
            shown.glyphAt(pixel).ifPresent(workspace.selectionProperty()::set);
        }
    }
}
