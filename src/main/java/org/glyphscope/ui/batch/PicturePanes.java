package org.glyphscope.ui.batch;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.batch.ComparedPicture;
import org.glyphscope.inspect.batch.RenderVerdict;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.WipeLine;
import org.glyphscope.ui.view.Tool;
import org.jspecify.annotations.Nullable;

/**
 * GL's picture, the compared one and their difference under one camera: side by side, as a wipe, or GL's alone.
 * The difference has a pane only while there is one.
 */
final class PicturePanes extends Region {
    /** Below this zoom a grid would drown the faint pixels that people come to find. */
    private static final double GRID_ZOOM = 12;

    // In layout pixels.
    private static final double LABEL_INSET = 5;
    private static final double MARGIN = 5;
    private static final double TITLE_WIDTH = 160;
    private static final double TITLE_HEIGHT = 24;

    enum Mode implements Tool {
        SPLIT("side by side", "Side by side"),
        WIPE("wipe", "Wipe"),
        GL("gl", "GL");

        private final String id;
        private final String title;

        Mode(String id, String title) {
            this.id = id;
            this.title = title;
        }

        @Override
        public String id() {
            return id;
        }

        @Override
        public String title() {
            return title;
        }
    }

    final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.SPLIT);

    private final BatchModel model;
    private final LayoutBox box;
    private final PixelView gl;
    private final PixelView other;
    private final PixelView difference;
    private final List<PixelView> views;
    private final WipeLine wipe;

    PicturePanes(BatchModel model) {
        this.model = model;
        box = new LayoutBox(model);
        gl = view("gl", "What OpenGL drew");
        wipe = new WipeLine(gl);
        other = view("compared", "What it is compared with");
        difference = view("difference", "The difference");
        views = List.of(gl, other, difference);
        getStyleClass().add("picture-panes");
        setMinSize(0, 0);
        gl.setHandles(this::handleAt);
        gl.addEventHandler(KeyEvent.KEY_PRESSED, this::moveWipe);
        getChildren().addAll(views);
        mode.subscribe(_ -> arrange());
        model.content.subscribe(this::show);
        Stream.of(mode, model.selectedQuads, model.shaping, model.overlays)
                .forEach(each -> each.addListener((_, _, _) -> gl.repaint()));
    }

    void setMarks(List<Rect> areas) {
        views.forEach(view -> view.setMarks(areas));
    }

    private void arrange() {
        BatchContent content = model.content.get();
        other.setVisible(mode.get() == Mode.SPLIT);
        difference.setVisible(other.isVisible() && content != null && content.difference() != null);
        requestLayout();
    }

    /** The panes share a camera, so they are equal in size. They go in rows or columns, whichever shows more. */
    @Override
    protected void layoutChildren() {
        int count = (int) views.stream().filter(Node::isVisible).count();
        BatchContent content = model.content.get();
        Rect picture = content == null ? new Rect(0, 0, 8, 1) : content.bounds();
        double rowZoom = Math.min(getWidth() / picture.width(), getHeight() / count / picture.height());
        double columnZoom = Math.min(getWidth() / count / picture.width(), getHeight() / picture.height());
        boolean rows = rowZoom >= columnZoom;
        double step = snapSpaceX(Math.floor(((rows ? getHeight() : getWidth()) + 1) / count));
        double width = rows ? getWidth() : step - 1;
        double height = rows ? step - 1 : getHeight();
        // A picture that leaves room for the title beside it needs none above it.
        boolean narrow = height * picture.width() / picture.height() < width - 2 * TITLE_WIDTH;
        // A hidden pane has no size, so that it does not paint, and with that frame the shared camera.
        views.stream().skip(count).forEach(hidden -> hidden.resize(0, 0));
        for (int i = 0; i < count; i++) {
            views.get(i).setMargins(new Insets(narrow ? MARGIN : TITLE_HEIGHT, MARGIN, MARGIN, MARGIN));
            views.get(i).resizeRelocate(rows ? 0 : i * step, rows ? i * step : 0, width, height);
        }
    }

    private PixelView view(String id, String name) {
        PixelView view = new PixelView(name, model.camera);
        view.setId("batch-" + id);
        view.setMostFittedZoom(32);
        view.pickedProperty().bindBidirectional(model.picked);
        view.setOnClick(pixel -> {
            BatchContent content = model.content.get();
            model.picked.set(content != null && pixel.isIn(content.bounds()) ? pixel : null);
        });
        view.hoveredProperty().addListener((_, _, pixel) -> {
            BatchContent content = model.content.get();
            model.workspace.pointerProperty().set(content == null || pixel == null ? "" : content.describe(pixel));
        });
        return view;
    }

    private void show(@Nullable BatchContent content) {
        if (content == null) {
            return;
        }
        ComparedPicture compared = content.verdict().compared();
        gl.show(content.bounds(), painter -> paintGl(painter, content));
        other.show(content.bounds(), painter -> {
            picture(painter, compared.picture(), "No picture yet");
            boolean same = content.verdict().outcome() == RenderVerdict.Outcome.MATCHES;
            title(painter, compared.against().title() + (same ? ": no difference" : ""));
        });
        difference.show(content.bounds(), painter -> {
            picture(painter, content.difference(), "");
            title(painter, "Difference");
        });
        arrange();
    }

    private void paintGl(Painter painter, BatchContent content) {
        ComparedPicture compared = content.verdict().compared();
        // Without OpenGL the reference stands in, under its own name, so that layout can still be worked on.
        Pixels drawn =
                Objects.requireNonNullElse(content.gl(), content.drawing().reference());
        String name = (content.gl() == null ? "Reference (no OpenGL)" : "GL") + content.replayNote();
        if (mode.get() == Mode.WIPE) {
            wipe.paint(
                    painter,
                    name,
                    () -> picture(painter, drawn, ""),
                    compared.against().title(),
                    () -> picture(painter, compared.picture(), ""));
        } else {
            picture(painter, drawn, "");
        }
        new Annotations(model, content, painter).paint();
        box.paint(painter, content);
        if (mode.get() != Mode.WIPE) {
            title(painter, name);
        }
    }

    private void picture(Painter painter, @Nullable Pixels picture, String whenAbsent) {
        if (picture != null) {
            if (Argb.alpha(model.workspace.settings().get(DrawSettings.BACKGROUND)) < 255) {
                painter.checkerboard(picture.bounds());
            }
            painter.image(picture, 0, 0);
            if (painter.zoom() >= GRID_ZOOM) {
                painter.grid(picture.bounds());
            }
        } else if (!whenAbsent.isEmpty()) {
            painter.message(whenAbsent);
        }
    }

    private static void title(Painter painter, String text) {
        painter.label(text, LABEL_INSET, LABEL_INSET - 1, Pos.TOP_LEFT, Role.TEXT);
    }

    private PixelView.@Nullable Handle handleAt(Point2D point) {
        BatchContent content = model.content.get();
        PixelView.Handle grip = content == null ? null : box.handleAt(point, content, gl.zoom());
        return grip == null && mode.get() == Mode.WIPE ? wipe.handleAt(point) : grip;
    }

    private void moveWipe(KeyEvent event) {
        if (mode.get() == Mode.WIPE) {
            wipe.moveByKey(event);
        }
    }
}
