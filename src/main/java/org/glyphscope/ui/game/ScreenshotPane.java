package org.glyphscope.ui.game;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.TextAlignment;
import org.glyphscope.check.Finding;
import org.glyphscope.check.game.GameVerdict;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.ui.game.GameModel.Line;
import org.glyphscope.ui.kit.Controls;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.ui.picture.Texel;
import org.jspecify.annotations.Nullable;

/** The screenshot, with a box around each line that was found. A click selects a line, and a drag boxes another. */
final class ScreenshotPane {
    /** A drag over fewer of the screenshot's pixels than this, either way, could hold no letter. */
    private static final int LEAST_BOX = 4;

    // In layout pixels.
    private static final double BOX_GAP = 2;
    private static final double CORNER = 7;
    private static final double BADGE_RADIUS = 7;
    private static final double TAG_HEIGHT = 18;
    private static final double TAG_PADDING = 6;

    private final GameModel model;
    private final PixelView view;
    private Rect dragged = Rect.EMPTY;

    ScreenshotPane(GameModel model) {
        this.model = model;
        view = Controls.styled(new PixelView("The screenshot of your game", model.camera), "game-picture");
        view.setId("game-picture");
        view.setMargins(new Insets(14));
        view.setMostFittedZoom(4);
        view.setHandles(start -> new PixelView.Handle(
                lineAt(Texel.under(start)).isPresent() ? Cursor.HAND : Cursor.CROSSHAIR,
                to -> drag(start, to),
                this::drop));
        view.setOnClick(pixel -> lineAt(pixel).ifPresent(model::select));
        view.addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        view.hoveredProperty()
                .subscribe((_, pixel) -> model.workspace.pointerProperty().set(describe(pixel)));
        model.screenshot.subscribe(picture -> view.show(bounds(), painter -> {
            if (picture != null) {
                paint(painter, picture);
            }
        }));
        model.lines.subscribe((_, _) -> view.repaint());
        model.pending.subscribe((_, _) -> view.repaint());
        model.workspace.valueOf(CompareSettings.GAME_REGION).subscribe((_, _) -> view.repaint());
        model.screenshot.subscribe((_, _) -> view.requestFocus());
        model.selected.subscribe((_, line) -> {
            view.repaint();
            if (line != null) {
                view.bringIntoView(line.found().bounds());
            }
        });
    }

    PixelView node() {
        return view;
    }

    private Rect bounds() {
        Pixels picture = model.screenshot.get();
        return picture == null ? Rect.EMPTY : picture.bounds();
    }

    private Optional<Line> lineAt(Texel pixel) {
        return model.lines.get().stream()
                .filter(line -> pixel.isIn(line.found().bounds()))
                .min(Comparator.comparingLong(line -> line.found().bounds().area()));
    }

    private String describe(@Nullable Texel pixel) {
        Pixels picture = model.screenshot.get();
        return picture == null || pixel == null || !pixel.isIn(picture.bounds())
                ? ""
                : "x " + pixel.x() + "  y " + pixel.y() + "   " + Argb.css(picture.argb(pixel.x(), pixel.y()));
    }

    private void drag(Point2D from, Point2D to) {
        dragged = Rect.covering(
                        Math.min(from.getX(), to.getX()),
                        Math.min(from.getY(), to.getY()),
                        Math.max(from.getX(), to.getX()),
                        Math.max(from.getY(), to.getY()))
                .intersection(bounds());
        view.repaint();
    }

    private void drop() {
        Rect box = dragged;
        dragged = Rect.EMPTY;
        view.repaint();
        if (Math.min(box.width(), box.height()) >= LEAST_BOX) {
            model.searchIn(box);
        }
    }

    private void key(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code.isArrowKey() && !event.isShiftDown()) {
            model.step(code == KeyCode.DOWN || code == KeyCode.RIGHT ? 1 : -1);
            event.consume();
        } else if (code == KeyCode.ENTER) {
            // The keyboard's way to give a box: zoom and pan until only the text is in view.
            drag(pixelAt(0, 0), pixelAt(view.getWidth(), view.getHeight()));
            drop();
            event.consume();
        }
    }

    /** The place in the screenshot that lies at a point of the view. */
    private Point2D pixelAt(double x, double y) {
        Point2D origin = view.toScreen(0, 0);
        return view.localToScreen(x, y)
                .subtract(origin)
                .multiply(1 / (view.toScreen(1, 0).getX() - origin.getX()));
    }

    private void paint(Painter painter, Pixels picture) {
        painter.checkerboard(picture.bounds());
        painter.image(picture, 0, 0);
        List<Line> lines = model.lines.get();
        model.workspace.settings().get(CompareSettings.GAME_REGION).stream()
                .filter(box -> lines.stream()
                        .allMatch(
                                line -> line.found().bounds().intersection(box).isEmpty()))
                .forEach(box -> {
                    box(painter, box, Role.TEXT, 1, true);
                    if (!model.pending.get()) {
                        tag(painter, box, Badge.SEARCH, "No text was found here");
                    }
                });
        Line selected = model.selected.get();
        for (Line line : lines) {
            Badge badge = Badge.of(line.verdict().outcome());
            boolean chosen = line.equals(selected);
            box(painter, line.found().bounds(), badge.role, chosen ? 2 : 1, badge == Badge.DOUBT);
            if (!chosen) {
                sign(painter, line.found().bounds(), badge);
            }
        }
        if (selected != null) {
            Badge badge = Badge.of(selected.verdict().outcome());
            tag(painter, selected.found().bounds(), badge, badge.sign + "  " + title(selected.verdict()));
        }
        if (!dragged.isEmpty()) {
            painter.fill(dragged, Argb.withAlpha(painter.argb(Role.ACCENT), 50));
            box(painter, dragged, Role.ACCENT, 1, false);
        }
    }

    /** A dark rim under the line lets it show on any scenery. */
    private static void box(Painter painter, Rect area, Role role, double thickness, boolean dashed) {
        double shift = thickness % 2 / 2;
        double left = Math.rint(painter.x(area.x()) - BOX_GAP) + shift;
        double top = Math.rint(painter.y(area.y()) - BOX_GAP) + shift;
        double width = Math.rint(area.width() * painter.zoom() + 2 * BOX_GAP);
        double height = Math.rint(area.height() * painter.zoom() + 2 * BOX_GAP);
        GraphicsContext pen = painter.lines();
        pen.save();
        pen.setStroke(painter.color(Role.PANEL).deriveColor(0, 1, 1, 0.5));
        pen.setLineWidth(thickness + 2);
        pen.strokeRoundRect(left, top, width, height, CORNER, CORNER);
        pen.setStroke(painter.color(role));
        pen.setLineWidth(thickness);
        pen.setLineDashes(dashed ? new double[] {4, 4} : new double[0]);
        pen.strokeRoundRect(left, top, width, height, CORNER, CORNER);
        pen.restore();
    }

    private static void sign(Painter painter, Rect area, Badge badge) {
        double x = Math.rint(painter.x(area.right()) + BOX_GAP + BADGE_RADIUS / 2);
        double y = Math.rint(painter.y(area.y()) - BOX_GAP);
        plate(painter, badge, badge.sign, x - BADGE_RADIUS, y - BADGE_RADIUS, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS);
    }

    /** Above the box, or below it at the top of the view. */
    private static void tag(Painter painter, Rect area, Badge badge, String text) {
        double width = Math.ceil(Fonts.width(text, Fonts.STRONG)) + 2 * TAG_PADDING;
        double above = painter.y(area.y()) - 3 * BOX_GAP - TAG_HEIGHT;
        double left =
                Math.min(painter.x(area.x()) - BOX_GAP - 1, Math.max(painter.width(), painter.x(area.right())) - width);
        double top = above < 0 ? painter.y(area.bottom()) + 3 * BOX_GAP : above;
        plate(painter, badge, text, Math.rint(left), Math.rint(top), width, TAG_HEIGHT);
    }

    private static String title(GameVerdict verdict) {
        Finding finding = verdict.finding();
        return switch (verdict.outcome()) {
            case FAULTY -> finding == null ? "Faulty" : finding.rule().title();
            case FIXED -> "Fixed";
            case SOUND -> "Sound";
            case UNEXPLAINED, NOT_FOUND -> "Not explained";
        };
    }

    private static void plate(
            Painter painter, Badge badge, String text, double x, double y, double width, double height) {
        GraphicsContext pen = painter.lines();
        pen.save();
        pen.setFill(painter.color(badge.role));
        pen.fillRoundRect(x, y, width, height, width == height ? width : CORNER, width == height ? width : CORNER);
        pen.setFill(painter.color(Role.PANEL));
        pen.setFont(Fonts.STRONG);
        pen.setTextAlign(TextAlignment.CENTER);
        pen.setTextBaseline(VPos.CENTER);
        pen.fillText(text, x + width / 2, y + height / 2);
        pen.restore();
    }
}
