package org.glyphscope.ui;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import org.glyphscope.pack.Extent;
import org.glyphscope.ui.model.Preferences;

/** The window's four panes and their dividers, whose places are remembered. */
final class Panes extends SplitPane {
    private static final double FOLDED_DOCK = 80;

    private final Preferences preferences;
    private final Region left;
    private final Region center;
    private final Region right;
    private final Region dock;
    private final SplitPane middle = new SplitPane();
    private final Extent firstSize;
    private double unfoldedAt;

    /** {@code size} is the window's, for the panes' first sizes. */
    Panes(Region left, Region center, Region dock, Region right, Extent size, Preferences preferences) {
        this.preferences = preferences;
        this.left = left;
        this.center = center;
        this.right = right;
        this.dock = dock;
        firstSize = size;
        middle.setOrientation(Orientation.VERTICAL);
        middle.setMinWidth(420);
        left.setMinWidth(150);
        right.setMinWidth(264);
        center.setMinHeight(160);
        dock.setMinHeight(FOLDED_DOCK);
        Stream.of(left, right, dock).forEach(pane -> setResizableWithParent(pane, false));
    }

    /** Shows all four panes, or only the picture and the side panel. Each pane comes back at the size that it had. */
    void arrange(boolean all) {
        double width = getWidth() > 0 ? getWidth() : firstSize.width();
        boolean roomy = width >= 1200;
        double height = height();
        double rightAt = 1 - sizeOf("right", right.getWidth(), roomy ? 304 : 268) / width;
        middle.getItems().setAll(all ? List.of(center, dock) : List.of(center));
        getItems().setAll(all ? List.of(left, middle, right) : List.of(middle, right));
        if (all) {
            setDividerPositions(sizeOf("left", left.getWidth(), roomy ? 244 : 156) / width, rightAt);
            unfoldedAt = 1 - sizeOf("dock", dock.getHeight(), Math.max(170, 0.27 * height)) / height;
            middle.setDividerPositions(unfoldedAt);
        } else {
            setDividerPositions(rightAt);
        }
    }

    /** Leaves only the sample and the tabs' titles under the picture, or brings the tabs back. */
    void toggleDock() {
        boolean folded = dock.getHeight() <= FOLDED_DOCK + 1;
        if (!folded) {
            unfoldedAt = middle.getDividerPositions()[0];
        }
        middle.setDividerPositions(folded ? Math.min(unfoldedAt, 0.75) : 1);
    }

    /** Moves the dock's divider up, if need be, until the dock is this high. */
    void raiseDock(double least) {
        if (middle.getItems().contains(dock)) {
            middle.setDividerPositions(Math.min(middle.getDividerPositions()[0], 1 - least / height()));
        }
    }

    void remember() {
        Map.of("left", left.getWidth(), "right", right.getWidth(), "dock", dock.getHeight())
                .forEach((pane, size) -> {
                    if (size > 0) {
                        preferences.setNumber(pane, size);
                    }
                });
    }

    private double height() {
        return getHeight() > 0 ? getHeight() : firstSize.height() - MainWindow.BARS_HEIGHT;
    }

    /** A pane that has not been shown yet has no size of its own. */
    private double sizeOf(String pane, double own, double usual) {
        return own > 0 ? own : preferences.number(pane, usual);
    }
}
