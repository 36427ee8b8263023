package org.glyphscope.ui.shell;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** The scrolling column of sections. It is scrolled in pixels, so its content stays still when its height changes. */
final class SidePanel extends ScrollPane {
    SidePanel(Node content) {
        super(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("side-panel");
        viewportBoundsProperty().subscribe((before, now) -> {
            if (before.getHeight() != now.getHeight()) {
                scrollTo(getVvalue() * travel(before.getHeight()));
            }
        });
    }

    /** How far it is scrolled, in layout pixels. */
    double offset() {
        return getVvalue() * travel(getViewportBounds().getHeight());
    }

    /** Scrolls to an offset, after measuring content that has just been replaced. */
    void restore(double offset) {
        if (offset > 0) {
            applyCss();
            layout();
        }
        scrollTo(offset);
    }

    private void scrollTo(double offset) {
        setVvalue(Math.clamp(offset / Math.max(1, travel(getViewportBounds().getHeight())), 0, 1));
    }

    private double travel(double room) {
        return Math.max(0, getContent().getLayoutBounds().getHeight() - room);
    }
}
