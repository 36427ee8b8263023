package org.glyphscope.ui.picture;

import javafx.geometry.Point2D;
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
}
