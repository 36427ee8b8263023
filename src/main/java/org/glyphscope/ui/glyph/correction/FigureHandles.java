package org.glyphscope.ui.glyph.correction;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.glyphscope.inspect.glyph.FigurePart;
import org.glyphscope.inspect.glyph.GlyphFigure;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Role;
import org.jspecify.annotations.Nullable;

/** Corrects metrics in the glyph's figure, by a drag or by the arrow keys with Ctrl or Cmd. */
public final class FigureHandles {
    /** How far from a line the pointer may be, in layout pixels. */
    private static final double REACH = 5;

    private final Workspace workspace;
    private final PixelView view;
    private final Runnable onRelease;

    private @Nullable GlyphFigure figure;
    private @Nullable FigurePart pointed;
    private boolean dragging;

    /** @param onRelease hears that a drag has ended */
    public FigureHandles(Workspace workspace, PixelView view, Runnable onRelease) {
        this.workspace = workspace;
        this.view = view;
        this.onRelease = onRelease;
        view.setHandles(this::handleAt);
        view.addEventHandler(MouseEvent.MOUSE_EXITED, _ -> point(null));
        view.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
    }

    /** @param shown null while the figure's dimensions are not on show, so that every drag pans */
    public void follow(@Nullable GlyphFigure shown) {
        figure = shown;
    }

    /** While this holds, the picture must keep its place, or the part would move from under the pointer. */
    public boolean isDragging() {
        return dragging;
    }

    /** Marks the part that a drag would move. */
    public void paint(Painter painter) {
        if (figure == null || pointed == null) {
            return;
        }
        pointed.placeIn(figure).ifPresent(place -> {
            double left = Math.rint(painter.x(place.left()));
            double right = Math.rint(painter.x(place.right()));
            double top = Math.rint(painter.y(place.top()));
            double bottom = Math.rint(painter.y(place.bottom()));
            GraphicsContext lines = painter.lines();
            lines.save();
            lines.setStroke(painter.color(Role.ACCENT));
            lines.setLineWidth(2);
            lines.strokePolygon(new double[] {left, right, right, left}, new double[] {top, top, bottom, bottom}, 4);
            lines.restore();
        });
    }

    private PixelView.@Nullable Handle handleAt(Point2D start) {
        GlyphFigure from = figure;
        FigurePart part = from == null
                ? null
                : FigurePart.at(from, start.getX(), start.getY(), REACH / view.zoom())
                        .orElse(null);
        point(part);
        if (from == null || part == null) {
            return null;
        }
        // As with the keys of one typed number, each move replaces the last, so that a drag is one step to undo.
        Object drag = new Object();
        return new PixelView.Handle(
                cursorOf(part),
                to -> {
                    dragging = true;
                    int right = (int) Math.round(to.getX() - start.getX());
                    int down = (int) Math.round(to.getY() - start.getY());
                    workspace.editor().type(drag, before -> part.moved(before, from, right, down));
                },
                () -> {
                    dragging = false;
                    onRelease.run();
                });
    }

    private void point(@Nullable FigurePart part) {
        if (part != pointed && !dragging) {
            pointed = part;
            view.repaint();
        }
    }

    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        GlyphFigure shown = figure;
        if (shown == null || !code.isArrowKey() || !event.isShortcutDown()) {
            return;
        }
        int right = (code == KeyCode.RIGHT ? 1 : 0) - (code == KeyCode.LEFT ? 1 : 0);
        int down = (code == KeyCode.DOWN ? 1 : 0) - (code == KeyCode.UP ? 1 : 0);
        FigurePart edge = right == 0 ? FigurePart.LINE_BOTTOM : FigurePart.ADVANCE;
        FigurePart part = event.isShiftDown() ? edge : FigurePart.INK;
        if (part.placeIn(shown).isPresent()) {
            workspace.change(List.of(part, shown.glyph().id()), settings -> part.moved(settings, shown, right, down));
        }
        event.consume();
    }

    private static Cursor cursorOf(FigurePart part) {
        return switch (part) {
            case INK -> Cursor.MOVE;
            case ADVANCE, PREVIOUS, NEXT -> Cursor.H_RESIZE;
            case LINE_TOP, LINE_BOTTOM -> Cursor.V_RESIZE;
        };
    }
}
