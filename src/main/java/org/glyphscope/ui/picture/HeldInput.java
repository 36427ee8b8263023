package org.glyphscope.ui.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Subscription;

/**
 * Keeps keys and clicks back while a {@link Capture} is taken, so that all its tiles show one state, and then delivers
 * them in order. The window goes on painting meanwhile.
 */
public final class HeldInput {
    private static final List<EventType<? extends InputEvent>> TYPES = List.of(
            KeyEvent.ANY,
            MouseEvent.MOUSE_MOVED,
            MouseEvent.MOUSE_PRESSED,
            MouseEvent.MOUSE_DRAGGED,
            MouseEvent.MOUSE_RELEASED,
            MouseEvent.MOUSE_CLICKED,
            ScrollEvent.SCROLL);

    private final Scene scene;
    private final List<Event> held = new ArrayList<>();
    private final EventHandler<InputEvent> filter;
    private Subscription watch = Subscription.EMPTY;

    /** Starts holding every event but those that are {@code urgent}. */
    public HeldInput(Scene scene, Predicate<InputEvent> urgent) {
        this.scene = scene;
        filter = event -> {
            if (!urgent.test(event)) {
                held.add(event.copyFor(event.getSource(), event.getTarget())); // A consumed event reaches no handler.
                event.consume();
            }
        };
        TYPES.forEach(type -> scene.addEventFilter(type, filter));
    }

    /** An event for a control that has since left the window is dropped. Releasing twice is harmless. */
    public void release() {
        TYPES.forEach(type -> scene.removeEventFilter(type, filter));
        watch.unsubscribe();
        List<Event> events = List.copyOf(held);
        held.clear();
        for (Event event : events) {
            boolean gone = event.getTarget() instanceof Node node && node.getScene() == null;
            if (!gone) {
                Event.fireEvent(event.getTarget(), event);
            }
        }
    }

    public void releaseOnceFalse(ObservableValue<Boolean> condition) {
        watch = condition.subscribe((_, holds) -> {
            if (!holds) {
                Platform.runLater(this::release);
            }
        });
    }
}
