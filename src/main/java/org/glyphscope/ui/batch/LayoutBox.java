package org.glyphscope.ui.batch;

import java.util.function.UnaryOperator;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.Drawing;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** The layout box on the picture. Its bottom right grip resizes it, or makes one, and its top left grip moves it. */
final class LayoutBox {
    /** A grip's side in layout pixels. The pointer may be as far again from its centre. */
    private static final double GRIP = 7;

    private final Workspace workspace;
    private final Camera camera;

    LayoutBox(BatchModel model) {
        workspace = model.workspace;
        camera = model.camera;
    }

    void paint(Painter painter, BatchContent content) {
        Rect box = box(content);
        GraphicsContext lines = painter.lines();
        lines.setLineWidth(1);
        lines.setStroke(painter.color(Role.ACCENT));
        if (hasBox()) {
            painter.frame(box, 1, painter.argb(Role.ACCENT));
            bottom(painter, content.drawing(), box);
            grip(painter, box.x(), box.y());
        }
        grip(painter, box.right(), box.bottom());
    }

    /** The grip at a point of the picture, if there is one. {@code zoom} is layout pixels to a pixel of it. */
    PixelView.@Nullable Handle handleAt(Point2D point, BatchContent content, double zoom) {
        Rect box = box(content);
        if (point.distance(box.right(), box.bottom()) * zoom <= GRIP) {
            return new PixelView.Handle(
                    Cursor.SE_RESIZE,
                    to -> drag(
                            LayoutSettings.BOX,
                            settings -> TextSettings.withSampleBox(
                                    settings,
                                    new Extent(clamped(to.getX() - box.x(), 1), clamped(to.getY() - box.y(), 1)))));
        }
        if (hasBox() && point.distance(box.x(), box.y()) * zoom <= GRIP) {
            return new PixelView.Handle(
                    Cursor.MOVE,
                    to -> drag(
                            LayoutSettings.BOX_AT,
                            settings -> settings.with(
                                    LayoutSettings.BOX_AT, new Point(clamped(to.getX(), 0), clamped(to.getY(), 0)))));
        }
        return null;
    }

    private void drag(Setting<?> setting, UnaryOperator<Settings> change) {
        // A camera that went on fitting the picture would move the grip from under the pointer.
        camera.centerOn(camera.shot().x(), camera.shot().y());
        workspace.change(setting, change);
    }

    private static int clamped(double length, int least) {
        return Math.clamp(Math.round(length), least, (int) Limit.IMAGE_SIDE.most());
    }

    private boolean hasBox() {
        return TextSettings.sampleBox(workspace.settings()).isPresent();
    }

    /** The layout box, or the whole picture when none is set. */
    private Rect box(BatchContent content) {
        return LayoutSettings.picture(workspace.settings())
                .map(area -> new Rect(-area.x(), -area.y(), area.right(), area.bottom()))
                .orElse(content.bounds());
    }

    private static void bottom(Painter painter, Drawing drawing, Rect box) {
        double y = painter.crisp(painter.y(box.y() + drawing.bottom()));
        GraphicsContext lines = painter.lines();
        lines.setLineDashes(4, 4);
        lines.strokeLine(painter.x(box.x()), y, painter.x(box.right()), y);
        lines.setLineDashes();
        String text = "bottom y " + Words.number(drawing.bottom())
                + drawing.overflow().map(lost -> ", " + lost).orElse("");
        Role role = drawing.overflow().isPresent() ? Role.WARNING : Role.MUTED;
        double beside = painter.x(box.right()) + GRIP;
        if (beside + Fonts.width(text, Fonts.LABEL) + 2 * GRIP < painter.width()) {
            painter.label(text, beside, y, Pos.CENTER_LEFT, role);
        } else {
            double leftOfGrip = Math.min(painter.x(box.right()), painter.width()) - GRIP;
            double under = Math.min(painter.y(box.bottom()) + 4 * GRIP, painter.height());
            painter.label(text, leftOfGrip, under, Pos.BOTTOM_RIGHT, role);
        }
    }

    private static void grip(Painter painter, int x, int y) {
        double left = painter.crisp(painter.x(x) - GRIP / 2);
        double top = painter.crisp(painter.y(y) - GRIP / 2);
        painter.lines().setFill(painter.color(Role.PANEL));
        painter.lines().fillRect(left, top, GRIP - 1, GRIP - 1);
        painter.lines().strokeRect(left, top, GRIP - 1, GRIP - 1);
    }
}
