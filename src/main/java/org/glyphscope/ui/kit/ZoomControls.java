package org.glyphscope.ui.kit;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.words.Words;
import org.kordamp.ikonli.feather.Feather;

/** Zoom out, the zoom in screen pixels to a texel, zoom in and fit, for a camera. */
public final class ZoomControls extends HBox {
    /** {@code id} is that of the zoom's label. */
    public ZoomControls(String id, ObservableValue<Camera> camera) {
        Label zoom = Controls.explained(Controls.digits(""), "Screen pixels to a texel");
        zoom.setId(id);
        // Later, since a camera frames its shot during layout, when a label's new text would go unmeasured.
        camera.flatMap(Camera::shotProperty)
                .map(shot -> shot.zoom() >= 1 ? Words.number(shot.zoom()) + "x" : Math.round(100 * shot.zoom()) + "%")
                .subscribe(text -> Platform.runLater(() -> zoom.setText(text)));
        getStyleClass().add("zoom-controls");
        setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Controls.iconButton(
                                "Zoom out",
                                Feather.MINUS,
                                () -> camera.getValue().step(-1)),
                        zoom,
                        Controls.iconButton(
                                "Zoom in", Feather.PLUS, () -> camera.getValue().step(1)),
                        Controls.iconButton(
                                "Zoom to fit",
                                Feather.MAXIMIZE,
                                () -> camera.getValue().fit()));
    }
}
