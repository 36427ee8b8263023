package org.glyphscope.ui.picture;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import javafx.stage.Window;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * A node that paints itself in two layers: device pixels that nothing resamples, under a canvas for lines and text.
 * Both are only as large as the node, whatever it shows. Painting waits for the next pulse, so asking twice is free.
 *
 * <p>It paints after the pulse's layout pass and never within it. Painting moves scroll bars, and JavaFX drops a request
 * for layout that is made while an ancestor is being laid out, and with it all later ones from that branch.
 */
public abstract class Surface extends Region {
    private static final String STYLE_CLASS = "surface";

    /** In layout pixels. */
    private static final double FOCUS_RING = 2;

    private static final StyleablePropertyFactory<Surface> STYLES = styles();

    /** {@code unfinished} is told of work for whose result the tile must be drawn again. */
    private record Tile(int scale, Consumer<CompletableFuture<?>> unfinished) {}

    private final Map<Role, StyleableProperty<Color>> colors = new EnumMap<>(Role.class);
    private final ImageView pixelLayer = new ImageView();
    private final Canvas lineLayer = new Canvas();
    private final ObservableValue<Number> displayScale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private final Runnable afterLayout = this::paintIfStale;
    private final Reductions forScreen = new Reductions();
    private final Reductions forCapture = new Reductions();
    private DevicePixels pixels = new DevicePixels(Rect.EMPTY, Rect.EMPTY);
    private WritableImage image = new WritableImage(1, 1);

    /** Null except while a tile of a capture is drawn. */
    private @Nullable Tile tile;

    /** Whether a key was used here since the focus came. JavaFX's own flag knows only of the Tab key. */
    private boolean keyed;

    private boolean stale = true;

    @SuppressWarnings("this-escape") // The listeners fire only on the FX thread, after construction.
    protected Surface() {
        getStyleClass().add(STYLE_CLASS);
        for (Role role : Role.values()) {
            var color = new SimpleStyleableObjectProperty<>(metaData(role), this, Words.id(role), Color.GRAY);
            color.addListener(_ -> repaint());
            colors.put(role, color);
        }
        lineLayer.setManaged(false);
        pixelLayer.setManaged(false);
        getChildren().addAll(pixelLayer, lineLayer);
        setMinSize(0, 0);
        setPrefSize(100, 100);
        layoutBoundsProperty().addListener(_ -> repaint());
        displayScale.addListener((_, _, _) -> repaint());
        focusVisibleProperty().addListener((_, _, _) -> repaint());
        focusedProperty().addListener((_, _, _) -> setKeyed(false));
        addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> setKeyed(false));
        addEventFilter(KeyEvent.KEY_RELEASED, event -> setKeyed(keyed || movesFocusOrPick(event.getCode())));
        sceneProperty().addListener((_, left, entered) -> {
            if (left != null) {
                left.removePostLayoutPulseListener(afterLayout);
            }
            if (entered != null) {
                entered.addPostLayoutPulseListener(afterLayout);
            }
        });
    }

    /** Styles, lays out and paints a scene as the next pulse would. */
    public static void bringUpToDate(Scene scene) {
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        allIn(scene.getRoot()).forEach(Surface::paintIfStale);
    }

    /** A {@link Capture} that holds the FX thread until it is whole, for when nobody is using the window. */
    public static Pixels snapshot(Node node, int scale) {
        return new Capture(node, scale).take(Runnable::run, Job.unwatched());
    }

    public final void repaint() {
        stale = true;
        Platform.requestNextPulse();
    }

    /** Paints everything. The pixel layer starts as the backdrop, and the canvas clear, in layout pixels. */
    protected abstract void paint(DevicePixels target, GraphicsContext lines);

    public final Color color(Role role) {
        return Objects.requireNonNull(colors.get(role)).getValue();
    }

    public final int argb(Role role) {
        return FxImages.argb(color(role));
    }

    /** The screen's pixels to one layout pixel: 1.5 at 150%. */
    final double displayScale() {
        return displayScale.getValue().doubleValue();
    }

    /** The pixel layer's pixels to one layout pixel. It is the display's, except in a snapshot. */
    protected final double paintScale() {
        return tile == null ? displayScale() : tile.scale();
    }

    /** The pixel layer's rectangle for edges given in layout pixels. */
    protected final Rect toDevice(double left, double top, double right, double bottom) {
        double scale = paintScale();
        return Rect.covering(
                Math.rint(left * scale), Math.rint(top * scale), Math.rint(right * scale), Math.rint(bottom * scale));
    }

    protected final boolean isSnapshot() {
        return tile != null;
    }

    @Override
    public List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }

    /** An image as it is shown at {@code zoom}. If that takes time, something stands in, and this is painted again. */
    final Pixels reduced(Pixels original, double zoom) {
        if (tile != null) {
            return forCapture.of(original, zoom, tile.unfinished());
        }
        return forScreen.of(original, zoom, making -> {
            var _ = making.thenRunAsync(this::repaint, Platform::runLater);
        });
    }

    /** Paints, at a capture's scale, only what lies in this part of the scene. {@link #leaveTile} must follow. */
    final void paintTile(Bounds inScene, int scale, Consumer<CompletableFuture<?>> unfinished) {
        Bounds local = sceneToLocal(inScene);
        Rect part = Rect.covering(local.getMinX(), local.getMinY(), local.getMaxX(), local.getMaxY())
                .scaled(scale)
                .intersection(deviceBounds(scale));
        if (!part.isEmpty() && getWidth() > 0 && getHeight() > 0) {
            tile = new Tile(scale, unfinished);
            paintLayers(part);
        }
    }

    final void leaveTile() {
        if (tile != null) {
            tile = null;
            repaint();
        }
    }

    static List<Surface> allIn(Node node) {
        return node.lookupAll("." + STYLE_CLASS).stream()
                .map(Surface.class::cast)
                .toList();
    }

    private void paintIfStale() {
        if (stale && getWidth() > 0 && getHeight() > 0) {
            stale = false;
            paintLayers(deviceBounds(displayScale()));
        }
    }

    private static boolean movesFocusOrPick(KeyCode key) {
        return key.isNavigationKey() || key == KeyCode.ENTER || key == KeyCode.TAB;
    }

    private void setKeyed(boolean now) {
        if (keyed != now) {
            keyed = now;
            repaint();
        }
    }

    private Rect deviceBounds(double scale) {
        return new Rect(0, 0, Math.max(1, (int) Math.round(getWidth() * scale)), Math.max(1, (int)
                Math.round(getHeight() * scale)));
    }

    /** {@code part} is in device pixels. */
    private void paintLayers(Rect part) {
        double scale = paintScale();
        Rect bounds = deviceBounds(scale);
        if (!bounds.equals(pixels.bounds()) || !part.equals(pixels.kept())) {
            pixels = new DevicePixels(bounds, part);
            image = new WritableImage(part.width(), part.height());
        }
        pixels.fill(part, argb(Role.BACKDROP));
        double left = part.x() / scale;
        double top = part.y() / scale;
        // A canvas has a texture at the screen's scale of its own accord, so only a capture must enlarge it.
        double enlarged = isSnapshot() ? Math.max(1, scale / Math.ceil(displayScale())) : 1;
        lineLayer.setWidth(part.width() / scale * enlarged);
        lineLayer.setHeight(part.height() / scale * enlarged);
        lineLayer.getTransforms().setAll(new Translate(left, top), new Scale(1 / enlarged, 1 / enlarged));
        GraphicsContext lines = lineLayer.getGraphicsContext2D();
        lines.clearRect(0, 0, lineLayer.getWidth(), lineLayer.getHeight());
        lines.save();
        lines.scale(enlarged, enlarged);
        lines.translate(-left, -top);
        lines.setFont(Fonts.LABEL);
        paint(pixels, lines);
        lines.restore();
        if (!isSnapshot() && (isFocusVisible() || (isFocused() && keyed))) {
            paintFocusRing(lines);
        }
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        part.width(),
                        part.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        pixels.argb(),
                        0,
                        part.width());
        pixelLayer.setImage(image);
        pixelLayer.setX(left);
        pixelLayer.setY(top);
        pixelLayer.setFitWidth(part.width() / scale);
        pixelLayer.setFitHeight(part.height() / scale);
    }

    private void paintFocusRing(GraphicsContext lines) {
        lines.save();
        lines.setStroke(color(Role.ACCENT));
        lines.setLineWidth(FOCUS_RING);
        lines.strokeRect(FOCUS_RING / 2, FOCUS_RING / 2, getWidth() - FOCUS_RING, getHeight() - FOCUS_RING);
        lines.restore();
    }

    private static StyleablePropertyFactory<Surface> styles() {
        StyleablePropertyFactory<Surface> styles = new StyleablePropertyFactory<>(Region.getClassCssMetaData());
        for (Role role : Role.values()) {
            metaData(styles, role);
        }
        return styles;
    }

    private static CssMetaData<Surface, Color> metaData(Role role) {
        return metaData(STYLES, role);
    }

    private static CssMetaData<Surface, Color> metaData(StyleablePropertyFactory<Surface> styles, Role role) {
        return styles.createColorCssMetaData(
                "-paint-" + Words.id(role), surface -> Objects.requireNonNull(surface.colors.get(role)), Color.GRAY);
    }
}
