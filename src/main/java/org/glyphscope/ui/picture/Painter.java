package org.glyphscope.ui.picture;

import java.util.function.IntUnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * Paints one frame of a {@link PixelView}. Rectangles and points are in the picture's texels, y-down. Images, fills
 * and frames go to the sharp pixel layer; {@link #lines()} lies over all of that and is in layout pixels.
 */
public final class Painter {
    private static final int CHECKER_SQUARE = 8;
    /** Layout pixels to a texel from which the grid is drawn. */
    private static final double GRID_ZOOM = 6;

    private static final double LABEL_HEIGHT = 18;
    private static final double LABEL_PADDING = 5;

    private final Surface surface;
    private final DevicePixels pixels;
    private final GraphicsContext lines;
    private final double scale;
    /** Device pixels to a texel. */
    private final double deviceZoom;
    /** Where the picture's (0, 0) is, in device pixels. */
    private final double originX;

    private final double originY;

    Painter(Surface surface, DevicePixels pixels, GraphicsContext lines, Camera.Shot shot) {
        this.surface = surface;
        this.pixels = pixels;
        this.lines = lines;
        scale = surface.paintScale();
        deviceZoom = shot.zoom() * scale / surface.displayScale();
        originX = Math.rint(pixels.width() / 2.0 - shot.x() * deviceZoom);
        originY = Math.rint(pixels.height() / 2.0 - shot.y() * deviceZoom);
    }

    public GraphicsContext lines() {
        return lines;
    }

    public Color color(Role role) {
        return surface.color(role);
    }

    public int argb(Role role) {
        return surface.argb(role);
    }

    /** The view's width in layout pixels. */
    public double width() {
        return surface.getWidth();
    }

    public double height() {
        return surface.getHeight();
    }

    /** Layout pixels to a texel. */
    public double zoom() {
        return deviceZoom / scale;
    }

    /** Where a picture's x is on {@link #lines()}. */
    public double x(double texelX) {
        return (originX + texelX * deviceZoom) / scale;
    }

    public double y(double texelY) {
        return (originY + texelY * deviceZoom) / scale;
    }

    /** The centre of the pixel that starts nearest a coordinate of {@link #lines()}: a thin line there is crisp. */
    public double crisp(double layoutPixels) {
        return Math.rint(layoutPixels * scale) / scale + 0.5;
    }

    /** The point of the picture under a point of the view. */
    Point2D texelAt(double layoutX, double layoutY) {
        return new Point2D((layoutX * scale - originX) / deviceZoom, (layoutY * scale - originY) / deviceZoom);
    }

    /** The texels in view. Paint only these, when there could be many more. */
    public Rect visible() {
        Point2D start = texelAt(0, 0);
        Point2D end = texelAt(width(), height());
        return Rect.covering(start.getX(), start.getY(), end.getX(), end.getY());
    }

    public void checkerboard(Rect area) {
        pixels.checker(
                device(area),
                (int) Math.round(CHECKER_SQUARE * scale),
                argb(Role.CHECKER_LIGHT),
                argb(Role.CHECKER_DARK));
    }

    /** Blends a colour over texels. */
    public void fill(Rect area, int argb) {
        pixels.fill(device(area), argb);
    }

    /** A border just inside the texels' edges, {@code thickness} layout pixels wide. */
    public void frame(Rect area, double thickness, int argb) {
        pixels.frame(device(area), devicePixels(thickness), argb);
    }

    /** A border just outside the texels, which shows on any background and hides none of them. */
    public void highlight(Rect area, Role role) {
        int thickness = devicePixels(2);
        int rim = devicePixels(1);
        pixels.frame(device(area).grown(thickness + rim), rim, Argb.withAlpha(argb(Role.PANEL), 200));
        pixels.frame(device(area).grown(thickness), thickness, argb(role));
    }

    /** Blends an image with straight alpha, with its top left texel at (x, y). */
    public void image(Pixels image, int x, int y) {
        image(image, x, y, argb -> argb);
    }

    public void image(Pixels image, int x, int y, IntUnaryOperator recolor) {
        image(image, new Rect(x, y, image.width(), image.height()), recolor);
    }

    /** An image scaled evenly to the width of {@code area}. */
    public void image(Pixels image, Rect area, IntUnaryOperator recolor) {
        if (image.bounds().isEmpty()) {
            return;
        }
        double zoom = deviceZoom * area.width() / image.width();
        Pixels shown = surface.reduced(image, zoom);
        Rect target = device(area);
        double shownZoom = zoom >= 1 ? zoom : Math.rint(zoom * image.width()) / shown.width();
        pixels.clipped(target, () -> pixels.draw(shown, target.x(), target.y(), shownZoom, recolor));
    }

    /** Lines between the texels of an area, once they are large enough to count. */
    public void grid(Rect area) {
        if (zoom() < GRID_ZOOM) {
            return;
        }
        Rect shown = area.intersection(visible());
        Rect box = device(shown);
        int thickness = Math.max(1, (int) scale);
        int argb = argb(Role.GRID);
        for (int x = shown.x(); x <= shown.right(); x++) {
            pixels.fill(new Rect(deviceX(x), box.y(), thickness, box.height()), argb);
        }
        for (int y = shown.y(); y <= shown.bottom(); y++) {
            pixels.fill(new Rect(box.x(), deviceY(y), box.width(), thickness), argb);
        }
    }

    /** Cuts what {@code drawing} puts on the pixel layer to the columns between two layout x's, as a wipe needs. */
    public void between(double left, double right, Runnable drawing) {
        pixels.clipped(Rect.covering(Math.rint(left * scale), 0, Math.rint(right * scale), pixels.height()), drawing);
    }

    /** Text on a plate, readable over anything. {@code anchor} is the plate's point that goes on the layout point. */
    public void label(String text, double layoutX, double layoutY, Pos anchor, Role role) {
        double width = Fonts.width(text, Fonts.LABEL) + 2 * LABEL_PADDING;
        double left = Math.rint(layoutX - width * anchor.getHpos().ordinal() / 2);
        double top =
                Math.rint(layoutY - LABEL_HEIGHT * Math.min(2, anchor.getVpos().ordinal()) / 2);
        lines.save();
        lines.setFill(color(Role.PANEL).deriveColor(0, 1, 1, 0.9));
        lines.fillRoundRect(left, top, width, LABEL_HEIGHT, 6, 6);
        lines.setFill(color(role));
        lines.setFont(Fonts.LABEL);
        lines.setTextAlign(TextAlignment.LEFT);
        lines.setTextBaseline(VPos.BASELINE);
        lines.fillText(text, left + LABEL_PADDING, top + LABEL_HEIGHT - LABEL_PADDING);
        lines.restore();
    }

    /** A sentence in the middle of a view that has no picture to show. */
    public void message(String sentence) {
        label(sentence, width() / 2, height() / 2, Pos.CENTER, Role.MUTED);
    }

    private Rect device(Rect area) {
        return Rect.covering(deviceX(area.x()), deviceY(area.y()), deviceX(area.right()), deviceY(area.bottom()));
    }

    private int deviceX(int texelX) {
        return (int) Math.rint(originX + texelX * deviceZoom);
    }

    private int deviceY(int texelY) {
        return (int) Math.rint(originY + texelY * deviceZoom);
    }

    private int devicePixels(double layoutPixels) {
        return Math.max(1, (int) (layoutPixels * scale));
    }
}
