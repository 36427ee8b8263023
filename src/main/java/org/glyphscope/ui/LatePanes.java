package org.glyphscope.ui;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** The panes around the picture. Styling them is much of a launch, so they can wait until the picture is on the screen. */
final class LatePanes {
    /** Three frames, by when the first has gone to the render thread. */
    private static final Duration WAIT = Duration.millis(50);

    private final Map<StackPane, Region> panes = new LinkedHashMap<>();

    /** A holder that keeps the pane's place. */
    Region place(Region pane) {
        pane.setMinWidth(0);
        StackPane holder = new StackPane(pane);
        panes.put(holder, pane);
        return holder;
    }

    /** Empties the holders until the window has shown, and runs {@code then} when they are filled again. */
    void holdBack(Window window, Runnable then) {
        panes.keySet().forEach(holder -> holder.getChildren().clear());
        PauseTransition wait = new PauseTransition(WAIT);
        wait.setOnFinished(_ -> {
            panes.forEach((holder, pane) -> holder.getChildren().setAll(pane));
            then.run();
        });
        window.addEventHandler(WindowEvent.WINDOW_SHOWN, _ -> wait.play());
    }
}
