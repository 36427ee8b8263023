package org.glyphscope.ui.kit;

import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;

/** A slider that ignores a drag whose press only closed a pop-up, on which JavaFX's own would throw. */
public final class SafeSlider extends Slider {
    private boolean pressSeen;

    public SafeSlider(double least, double most, double value) {
        super(least, most, value);
        addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> pressSeen = true);
        addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> pressSeen = false);
        addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (!pressSeen) {
                event.consume();
            }
        });
    }
}
