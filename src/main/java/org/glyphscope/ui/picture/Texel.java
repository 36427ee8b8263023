package org.glyphscope.ui.picture;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.glyphscope.image.Rect;

/** One pixel of a picture. */
public record Texel(int x, int y) {
    public static Texel under(Point2D point) {
        return new Texel((int) Math.floor(point.getX()), (int) Math.floor(point.getY()));
    }

    public boolean isIn(Rect bounds) {
        return bounds.contains(x, y);
    }

    public Rect area() {
        return new Rect(x, y, 1, 1);
    }

    /** The neighbour that an arrow key points to, or this one for any other key. */
    public Texel movedBy(KeyCode key) {
        return switch (key) {
            case LEFT, KP_LEFT -> new Texel(x - 1, y);
            case RIGHT, KP_RIGHT -> new Texel(x + 1, y);
            case UP, KP_UP -> new Texel(x, y - 1);
            case DOWN, KP_DOWN -> new Texel(x, y + 1);
            default -> this;
        };
    }
}
