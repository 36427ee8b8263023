package org.glyphscope.ui;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The picture over the lower panel, which keeps its share of the height as the window grows and shrinks. */
final class PictureAndDock extends SplitPane {
    static final double USUAL_SHARE = 0.34;

    /** The least share at which a folded panel opens. */
    private static final double LEAST_UNFOLDED = 0.25;

    private final Region picture;
    private final Region dock;
    private double share;
    private boolean folded;
    /** The height for which the divider was last placed. Any other height places it again. */
    private double placedFor;

    private double shownWhenPressed;

    PictureAndDock(Region picture, Region dock, double share) {
        this.picture = picture;
        this.dock = dock;
        this.share = share;
        setOrientation(Orientation.VERTICAL);
        // Only a drag changes the share. A limit that the divider meets in a small window does not.
        addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> shownWhenPressed = shownShare());
        addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> {
            if (shownShare() != shownWhenPressed) {
                this.share = shownShare();
                folded = false;
            }
        });
    }

    /** The lower panel's share of the height while it is not folded. */
    double share() {
        return share;
    }

    void showDock(boolean shown) {
        getItems().setAll(shown ? List.of(picture, dock) : List.of(picture));
        placeDivider();
    }

    /** Leaves only the sample and the tabs' titles under the picture, or brings the tabs back. */
    void toggleDock() {
        folded = dock.getHeight() > dock.minHeight(-1) + 1;
        if (!folded) {
            share = Math.max(share, LEAST_UNFOLDED);
        }
        placeDivider();
    }

    /** Gives the lower panel at least this share. */
    void raiseDock(double least) {
        share = Math.max(folded ? 0 : share, least);
        folded = false;
        placeDivider();
    }

    @Override
    protected void layoutChildren() {
        // The skin shares out a change of height in its own way, so the divider is placed after that.
        super.layoutChildren();
        if (getHeight() != placedFor) {
            placedFor = getHeight();
            setDividerPositions(folded ? 1 : 1 - share);
            super.layoutChildren();
        }
    }

    private double shownShare() {
        return getDividers().isEmpty() ? 0 : 1 - getDividerPositions()[0];
    }

    private void placeDivider() {
        placedFor = 0;
        requestLayout();
    }
}
