package org.glyphscope.ui.picture;

import java.util.List;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/** What part of a picture is in view, and how large. Several {@link PixelView}s may share one, and then move as one. */
public final class Camera {
    private static final double LEAST_ZOOM = 1.0 / 64;
    private static final double MOST_ZOOM = 256;
    private static final double STEP = Math.sqrt(2);

    /** Fitting prefers a whole zoom that gives this share of the largest that fits, as any does from 6 up. */
    private static final double NEARLY_FULL = 0.85;

    /** In texels: how far from the first mark others are shown with it, and how much is shown around them. */
    private static final int CLOSE = 28;

    private static final int SURROUNDINGS = 8;

    /**
     * @param zoom screen pixels to a texel. From 1 up it is whole, unless fitting needs tenths to fill the view
     * @param x the point of the picture at the view's centre, in texels
     */
    public record Shot(double zoom, double x, double y) {}

    private final ReadOnlyObjectWrapper<Shot> shot = new ReadOnlyObjectWrapper<>(new Shot(1, 0, 0));
    /** Counts zooms and pans. Views repaint on this, because a request to fit changes the shot only when they paint. */
    private final ReadOnlyIntegerWrapper requests = new ReadOnlyIntegerWrapper();

    private boolean fitting = true;
    private @Nullable Rect focus;

    public ReadOnlyObjectProperty<Shot> shotProperty() {
        return shot.getReadOnlyProperty();
    }

    public Shot shot() {
        return shot.get();
    }

    /** Shows the whole picture, and goes on doing so as it changes until the user zooms or pans. */
    public void fit() {
        follow(null);
    }

    /** Centres this part of the picture, at the largest whole zoom that fits. */
    public void zoomTo(Rect area) {
        follow(area);
    }

    /** Centres the first of some marks together with those close to it, or fits the picture when there are none. */
    public void zoomTo(List<Rect> marks) {
        follow(marks.stream()
                .filter(mark -> marks.getFirst().grown(CLOSE).contains(mark))
                .reduce(Rect::union)
                .map(evidence -> evidence.grown(SURROUNDINGS))
                .orElse(null));
    }

    /** Zooms in by this many steps, or out when it is negative, about the view's centre. */
    public void step(int steps) {
        step(steps, shot().x(), shot().y());
    }

    /** Keeps the picture's point (x, y) where it is on the screen. */
    void step(int steps, double x, double y) {
        Shot from = shot();
        double zoom = from.zoom();
        for (int i = 0; i < Math.abs(steps); i++) {
            zoom = steps > 0 ? larger(zoom) : smaller(zoom);
        }
        double kept = from.zoom() / zoom;
        moveTo(new Shot(zoom, x + (from.x() - x) * kept, y + (from.y() - y) * kept));
    }

    /** Puts this point of the picture at the centre, at the same zoom. */
    public void centerOn(double x, double y) {
        moveTo(new Shot(shot().zoom(), x, y));
    }

    ReadOnlyIntegerProperty requestsProperty() {
        return requests.getReadOnlyProperty();
    }

    /** Called by a view that is about to paint. {@code room} is in screen pixels, and the offset moves its centre. */
    void frame(Rect picture, double roomWidth, double roomHeight, double offsetX, double offsetY, double mostZoom) {
        Rect area = focus == null ? picture : focus;
        if (fitting && !area.isEmpty()) {
            double zoom =
                    Math.clamp(Math.min(roomWidth / area.width(), roomHeight / area.height()), LEAST_ZOOM, mostZoom);
            zoom = zoom >= 1 ? rounded(zoom) : zoom;
            shot.set(new Shot(
                    zoom,
                    area.x() + area.width() / 2.0 - offsetX / zoom,
                    area.y() + area.height() / 2.0 - offsetY / zoom));
        }
    }

    private double rounded(double zoom) {
        double whole = Math.floor(zoom);
        return focus != null || whole >= NEARLY_FULL * zoom ? whole : Math.floor(10 * zoom) / 10;
    }

    private void follow(@Nullable Rect area) {
        fitting = true;
        focus = area;
        requests.set(requests.get() + 1);
    }

    private void moveTo(Shot next) {
        fitting = false;
        shot.set(next);
        requests.set(requests.get() + 1);
    }

    private static double larger(double zoom) {
        double whole = Math.floor(zoom);
        return zoom < 1 ? Math.min(1, zoom * STEP) : Math.min(MOST_ZOOM, Math.max(whole + 1, Math.rint(whole * STEP)));
    }

    private static double smaller(double zoom) {
        double whole = Math.ceil(zoom);
        return zoom <= 1 ? Math.max(LEAST_ZOOM, zoom / STEP) : Math.min(whole - 1, Math.rint(whole / STEP));
    }
}
