package org.glyphscope.ui;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import org.glyphscope.pack.Extent;
import org.glyphscope.ui.model.Preferences;

/** The window's four panes and their dividers, whose places are remembered. */
final class Panes extends SplitPane {
    private final Preferences preferences;
    private final Region left;
    private final Region right;
    private final PictureAndDock middle;
    private final Extent firstSize;

    /** {@code size} is the window's, for the panes' first sizes. */
    Panes(Region left, Region center, Region dock, Region right, Extent size, Preferences preferences) {
        this.preferences = preferences;
        this.left = left;
        this.right = right;
        firstSize = size;
        double height = size.height() - MainWindow.BARS_HEIGHT;
        middle = new PictureAndDock(
                center, dock, Math.min(1, preferences.number("dock", PictureAndDock.USUAL_SHARE * height) / height));
        middle.setMinWidth(420);
        left.setMinWidth(150);
        right.setMinWidth(276);
        center.setMinHeight(160);
        Stream.of(left, right).forEach(pane -> setResizableWithParent(pane, false));
    }

    /** Shows all four panes, or only the picture and the side panel. Each pane comes back at the size that it had. */
    void arrange(boolean all) {
        double width = getWidth() > 0 ? getWidth() : firstSize.width();
        boolean roomy = width >= 1200;
        double rightAt = 1 - sizeOf("right", right.getWidth(), roomy ? 304 : 276) / width;
        middle.showDock(all);
        getItems().setAll(all ? List.of(left, middle, right) : List.of(middle, right));
        if (all) {
            setDividerPositions(sizeOf("left", left.getWidth(), roomy ? 244 : 156) / width, rightAt);
        } else {
            setDividerPositions(rightAt);
        }
    }

    void toggleDock() {
        middle.toggleDock();
    }

    /** Moves the dock's divider up, if need be, until the dock is this high. */
    void raiseDock(double least) {
        middle.raiseDock(least / (getHeight() > 0 ? getHeight() : firstSize.height() - MainWindow.BARS_HEIGHT));
    }

    /** Each size is kept in pixels, for a window of the size that is kept with it. */
    void remember() {
        double height = getScene().getHeight() - MainWindow.BARS_HEIGHT;
        Map.of("left", left.getWidth(), "right", right.getWidth(), "dock", middle.share() * height)
                .forEach((pane, size) -> {
                    if (size > 0) {
                        preferences.setNumber(pane, size);
                    }
                });
    }

    /** A pane that has not been shown yet has no size of its own. */
    private double sizeOf(String pane, double own, double usual) {
        return own > 0 ? own : preferences.number(pane, usual);
    }
}
