package org.glyphscope.ui.picture;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/**
 * The one zoomable view of texels. A drag pans, the wheel zooms at the pointer, a click picks, and the arrow keys move
 * the picked texel. Its owner supplies a painting, which is run for each frame.
 */
public final class PixelView extends Surface {
    /** The wheel's travel for one step of zoom: one notch, or that much of a touchpad's. */
    private static final double WHEEL_STEP = 32;

    /** Something in the picture that a drag moves in place of panning. {@code onDrag} gets points in texels. */
    public record Handle(Cursor cursor, Consumer<Point2D> onDrag, Runnable onRelease) {
        public Handle(Cursor cursor, Consumer<Point2D> onDrag) {
            this(cursor, onDrag, () -> {});
        }
    }

    private final Camera camera;
    private final ReadOnlyObjectWrapper<@Nullable Texel> hovered = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<@Nullable Texel> picked = new SimpleObjectProperty<>();
    private Rect picture = Rect.EMPTY;
    private Consumer<Painter> painting = _ -> {};
    private List<Rect> marks = List.of();
    private Insets margins = new Insets(12);
    private double mostFittedZoom = 48;
    private Function<Point2D, @Nullable Handle> handles = _ -> null;
    private Consumer<Texel> onClick = _ -> {};

    private @Nullable Painter lastFrame;
    private Consumer<MouseEvent> drag = _ -> {};
    private double wheelTravel;

    /** {@code name} is what a screen reader calls it. */
    public PixelView(String name, Camera camera) {
        this.camera = camera;
        setAccessibleText(name);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setFocusTraversable(true);
        getStyleClass().add("pixel-view");
        camera.requestsProperty().addListener((_, _, _) -> repaint());
        picked.addListener((_, _, _) -> repaint());

        setOnMouseMoved(this::hover);
        setOnMouseExited(_ -> hovered.set(null));
        setOnMousePressed(this::press);
        setOnMouseDragged(event -> drag.accept(event));
        setOnMouseClicked(this::click);
        setOnScroll(this::scroll);
        setOnKeyPressed(this::key);
    }

    public Camera camera() {
        return camera;
    }

    /** {@code bounds} is the picture's extent in texels, which fitting shows whole. */
    public void show(Rect bounds, Consumer<Painter> newPainting) {
        picture = bounds;
        painting = newPainting;
        repaint();
    }

    /** Marks evidence over the painting, until other marks or none are set. */
    public void setMarks(List<Rect> areas) {
        marks = List.copyOf(areas);
        repaint();
    }

    /** The room, in layout pixels, that fitting leaves around the picture for labels. */
    public void setMargins(Insets room) {
        margins = room;
        repaint();
    }

    /** The most layout pixels to a texel that fitting may choose. */
    public void setMostFittedZoom(double zoom) {
        mostFittedZoom = zoom;
    }

    /** Asked with the pointer's place in texels, whenever it moves or presses. */
    public void setHandles(Function<Point2D, @Nullable Handle> finder) {
        handles = finder;
    }

    public void setOnClick(Consumer<Texel> action) {
        onClick = action;
    }

    /** The texel under the pointer, which may be outside the picture. */
    public ReadOnlyObjectProperty<@Nullable Texel> hoveredProperty() {
        return hovered.getReadOnlyProperty();
    }

    /** The texel that is outlined, and that the arrow keys move. It is null until the owner sets it, as on a click. */
    public ObjectProperty<@Nullable Texel> pickedProperty() {
        return picked;
    }

    /** Pans to a part of the picture, unless some of it is in view already. */
    public void bringIntoView(Rect area) {
        Rect part = area.intersection(picture);
        if (lastFrame != null
                && !part.isEmpty()
                && lastFrame.visible().intersection(part).isEmpty()) {
            camera.centerOn(area.x() + area.width() / 2.0, area.y() + area.height() / 2.0);
        }
    }

    /** Where a point of the picture is on the screen, as last painted. */
    public Point2D toScreen(double texelX, double texelY) {
        Painter frame = Objects.requireNonNull(lastFrame);
        return localToScreen(frame.x(texelX), frame.y(texelY));
    }

    /** Layout pixels to a texel, as last painted: for a handle's reach. */
    public double zoom() {
        return camera.shot().zoom() / displayScale();
    }

    @Override
    protected void paint(DevicePixels target, GraphicsContext lines) {
        double scale = displayScale();
        camera.frame(
                picture,
                scale * (getWidth() - margins.getLeft() - margins.getRight()),
                scale * (getHeight() - margins.getTop() - margins.getBottom()),
                scale * (margins.getLeft() - margins.getRight()) / 2,
                scale * (margins.getTop() - margins.getBottom()) / 2,
                scale * mostFittedZoom);
        Painter frame = new Painter(this, target, lines, camera.shot());
        lastFrame = frame;
        painting.accept(frame);
        marks.forEach(mark -> frame.highlight(mark, Role.DANGER));
        Texel texel = picked.get();
        if (texel != null) {
            frame.highlight(texel.area(), Role.ACCENT);
        }
    }

    private Point2D pointAt(double layoutX, double layoutY) {
        return lastFrame == null ? Point2D.ZERO : lastFrame.texelAt(layoutX, layoutY);
    }

    /** The texel that is painted under the pointer: the one at that pixel's centre, which matters at a fractional zoom. */
    private Texel texelUnder(MouseEvent event) {
        double scale = displayScale();
        return Texel.under(pointAt(
                (Math.floor(event.getX() * scale) + 0.5) / scale, (Math.floor(event.getY() * scale) + 0.5) / scale));
    }

    private void hover(MouseEvent event) {
        Handle handle = handles.apply(pointAt(event.getX(), event.getY()));
        setCursor(handle == null ? Cursor.CROSSHAIR : handle.cursor());
        Texel texel = texelUnder(event);
        if (!texel.equals(hovered.get())) {
            hovered.set(texel);
        }
    }

    private void press(MouseEvent start) {
        requestFocus();
        Handle handle = start.isPrimaryButtonDown() ? handles.apply(pointAt(start.getX(), start.getY())) : null;
        Camera.Shot from = camera.shot();
        setOnMouseReleased(handle == null ? null : _ -> handle.onRelease().run());
        drag = event -> {
            if (handle != null) {
                handle.onDrag().accept(pointAt(event.getX(), event.getY()));
            } else if (!event.isStillSincePress()) {
                camera.centerOn(
                        from.x() - (event.getX() - start.getX()) / zoom(),
                        from.y() - (event.getY() - start.getY()) / zoom());
            }
        };
    }

    private void click(MouseEvent event) {
        if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
            onClick.accept(texelUnder(event));
        }
    }

    private void scroll(ScrollEvent event) {
        wheelTravel += Math.clamp(event.getDeltaY(), -WHEEL_STEP, WHEEL_STEP);
        if (Math.abs(wheelTravel) >= WHEEL_STEP) {
            Point2D point = pointAt(event.getX(), event.getY());
            camera.step((int) Math.signum(wheelTravel), point.getX(), point.getY());
            wheelTravel = 0;
        }
        event.consume();
    }

    /** Enter picks the centre, Escape drops the pick, and Shift pans. Other arrows go on to move the selected glyph. */
    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        Texel step = new Texel(0, 0).movedBy(code);
        Camera.Shot shot = camera.shot();
        Texel texel = picked.get();
        if (code == KeyCode.ENTER) {
            onClick.accept(Texel.under(new Point2D(shot.x(), shot.y())));
        } else if (code == KeyCode.ESCAPE && texel != null) {
            picked.set(null);
        } else if (code.isArrowKey() && event.isShiftDown()) {
            camera.centerOn(
                    shot.x() + step.x() * getWidth() / 8 / zoom(), shot.y() + step.y() * getHeight() / 8 / zoom());
        } else if (code.isArrowKey() && texel != null) {
            picked.set(texel.movedBy(code));
        } else {
            return;
        }
        event.consume();
    }
}
