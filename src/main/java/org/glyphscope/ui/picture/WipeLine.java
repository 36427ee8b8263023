package org.glyphscope.ui.picture;

import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The line of a wipe, with one picture to its left and another to its right. A drag, Page Up and Page Down move it. */
public final class WipeLine {
    public static final String HELP = "Drag the wipe's line, or move it with Page Up and Page Down.";

    /** How near the line a drag takes hold of it, in layout pixels. */
    private static final double REACH = 6;

    /** The share of the view's width that one press of a key moves it. */
    private static final double STEP = 0.05;

    private static final double LABEL_INSET = 5;

    private final PixelView view;

    /** Where it is, as a share of the view's width. */
    private double share = 0.5;

    public WipeLine(PixelView view) {
        this.view = view;
    }

    public void paint(Painter painter, String leftName, Runnable left, String rightName, Runnable right) {
        double line = painter.crisp(share * painter.width());
        painter.between(0, line, left);
        painter.between(line, painter.width(), right);
        painter.lines().setStroke(painter.color(Role.ACCENT));
        painter.lines().strokeLine(line, 0, line, painter.height());
        painter.label(leftName, line - LABEL_INSET, LABEL_INSET, Pos.TOP_RIGHT, Role.TEXT);
        painter.label(rightName, line + LABEL_INSET, LABEL_INSET, Pos.TOP_LEFT, Role.TEXT);
    }

    public PixelView.@Nullable Handle handleAt(Point2D point) {
        return Math.abs(shareAt(point) - share) * view.getWidth() <= REACH
                ? new PixelView.Handle(Cursor.H_RESIZE, to -> moveTo(shareAt(to)))
                : null;
    }

    public void moveByKey(KeyEvent event) {
        boolean back = event.getCode() == KeyCode.PAGE_UP;
        if (back || event.getCode() == KeyCode.PAGE_DOWN) {
            moveTo(share + (back ? -STEP : STEP));
            event.consume();
        }
    }

    private void moveTo(double next) {
        share = Math.clamp(next, 0, 1);
        view.repaint();
    }

    /** How far across the view a point of the picture is. */
    private double shareAt(Point2D point) {
        return 0.5 + (point.getX() - view.camera().shot().x()) * view.zoom() / view.getWidth();
    }
}
