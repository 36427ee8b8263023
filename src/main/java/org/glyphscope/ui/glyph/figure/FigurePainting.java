package org.glyphscope.ui.glyph.figure;

import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.glyph.GlyphFigure;
import org.glyphscope.inspect.glyph.LineField;
import org.glyphscope.inspect.glyph.MeasuredGlyph;
import org.glyphscope.inspect.glyph.Stamp;
import org.glyphscope.ui.picture.Fonts;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.Role;

/** The dimensioned figure of one glyph, with the layers that are on. */
public final class FigurePainting {
    private static final double NEIGHBOR_STRENGTH = 0.3;
    private static final double CLIPPED_STRENGTH = 0.55;
    private static final double PEN_RADIUS = 4;
    private static final double REMARK_MARGIN = 6;
    private static final double REMARK_ROOM = 20;
    /** Layout pixels to a texel from which its value fits inside it, and the height of each channel's line. */
    private static final double VALUE_ZOOM = 22;

    private static final double VALUE_LINE = 10;
    private static final Font VALUE_FONT = Font.font(Fonts.DIGITS.getFamily(), 9);

    private final GlyphFigure figure;
    private final Set<Layer> layers;
    private final CalloutLayout layout;
    private final Rect extent;

    public FigurePainting(GlyphFigure figure, Set<Layer> layers) {
        this.figure = figure;
        this.layers = layers;
        List<Callout> callouts = Callouts.of(figure, layers);
        layout = new CalloutLayout(callouts, CalloutPainting::labelWidth);
        extent = Callouts.extent(figure, callouts);
    }

    public Rect extent() {
        return extent;
    }

    public Insets margins() {
        Insets room = layout.margins();
        return remark().isEmpty()
                ? room
                : new Insets(room.getTop() + REMARK_ROOM, room.getRight(), room.getBottom(), room.getLeft());
    }

    public void paint(Painter painter) {
        paintPixels(painter);
        paintFrames(painter);
        OutlinePainting outlines = new OutlinePainting(
                painter,
                figure.penX() + figure.glyph().movedRight(),
                figure.baseline() + figure.glyph().movedDown());
        if (layers.contains(Layer.UNHINTED)) {
            outlines.stroke(figure.unhinted(), Role.SUCCESS, 3, 4);
        }
        if (layers.contains(Layer.OUTLINE)) {
            outlines.stroke(figure.fitted(), Role.OUTLINE);
        }
        if (layers.contains(Layer.VALUES)) {
            paintValues(painter);
        }
        if (layers.contains(Layer.POINTS)) {
            outlines.markPoints(figure.fitted());
        }
        layout.place(extent, painter::x, painter::y).forEach(placed -> new CalloutPainting(painter, placed).paint());
        if (layers.contains(Layer.DIMENSIONS)) {
            paintPens(painter);
        }
        if (!remark().isEmpty()) {
            painter.label(remark(), REMARK_MARGIN, REMARK_MARGIN, Pos.TOP_LEFT, Role.MUTED);
        }
    }

    /** What a reader should know that the picture cannot show; empty when there is nothing. */
    private String remark() {
        if (figure.bitmap().failure() != null) {
            return "This glyph cannot be drawn: " + figure.bitmap().failure() + ".";
        }
        if (layers.contains(Layer.NEIGHBORS) && figure.neighbors().isEmpty()) {
            return "Type this character in the sample to see its neighbours.";
        }
        return figure.fontGlyph().isPresent() ? "The outline and the dashed box are the font's." : "";
    }

    private void paintPixels(Painter painter) {
        painter.fill(extent, painter.argb(Role.PANEL));
        figure.whole().ifPresent(whole -> {
            Stamps.paintGhost(painter, whole, Role.DANGER, CLIPPED_STRENGTH);
            painter.fill(figure.ink().area(), painter.argb(Role.PANEL));
        });
        Stamps.paintBackground(painter, List.of(figure.ink()));
        for (Stamp neighbor :
                figure.neighbors().map(GlyphFigure.Neighbors::stamps).orElse(List.of())) {
            Stamps.paintGhost(painter, neighbor, Role.TEXT, NEIGHBOR_STRENGTH);
        }
        Stamps.paint(painter, figure.ink());
        painter.grid(extent);
    }

    private void paintFrames(Painter painter) {
        GraphicsContext lines = painter.lines();
        lines.save();
        figure.fontGlyph().ifPresent(glyph -> {
            lines.setStroke(painter.color(Role.OUTLINE));
            lines.setLineDashes(4, 4);
            strokeBox(painter, glyph);
            lines.setLineDashes();
        });
        if (layers.contains(Layer.DIMENSIONS)) {
            double top = figure.baseline() - figure.line(LineField.ASCENT);
            lines.setStroke(painter.color(Role.MUTED));
            strokeRectangle(painter, figure.penX(), top, figure.glyph().cellIncX(), figure.line(LineField.HEIGHT));
            lines.setStroke(painter.color(Role.TEXT));
            strokeRectangle(painter, extent.x(), figure.baseline(), extent.width(), 0);
            lines.setStroke(painter.color(Role.ACCENT));
            strokeBox(painter, figure.glyph());
        }
        lines.restore();
    }

    private void strokeBox(Painter painter, MeasuredGlyph glyph) {
        strokeRectangle(
                painter,
                figure.penX() + glyph.originX(),
                figure.baseline() - glyph.originY(),
                glyph.blackBoxX(),
                glyph.blackBoxY());
    }

    private static void strokeRectangle(Painter painter, double x, double y, double width, double height) {
        double left = painter.crisp(painter.x(x));
        double right = painter.crisp(painter.x(x + width));
        double top = painter.crisp(painter.y(y));
        double bottom = painter.crisp(painter.y(y + height));
        painter.lines()
                .strokePolygon(new double[] {left, right, right, left}, new double[] {top, top, bottom, bottom}, 4);
    }

    /** The pen is a dot, the next pen a ring, and the bitmap's origin a dot at the box's top left. */
    private void paintPens(Painter painter) {
        MeasuredGlyph glyph = figure.glyph();
        dot(painter, glyph.originX(), glyph.originY(), Role.SUCCESS, Role.SUCCESS);
        dot(painter, glyph.cellIncX(), 0, Role.PANEL, Role.TEXT);
        dot(painter, 0, 0, Role.TEXT, Role.PANEL);
    }

    private void dot(Painter painter, double right, double up, Role fill, Role rim) {
        GraphicsContext lines = painter.lines();
        double left = painter.crisp(painter.x(figure.penX() + right)) - PEN_RADIUS;
        double top = painter.crisp(painter.y(figure.baseline() - up)) - PEN_RADIUS;
        lines.setFill(painter.color(fill));
        lines.fillOval(left, top, 2 * PEN_RADIUS, 2 * PEN_RADIUS);
        lines.setStroke(painter.color(rim));
        lines.strokeOval(left, top, 2 * PEN_RADIUS, 2 * PEN_RADIUS);
    }

    private void paintValues(Painter painter) {
        int channels = figure.bitmap().format().channels();
        if (painter.zoom() < Math.max(VALUE_ZOOM, channels * VALUE_LINE + 4)) {
            return;
        }
        Stamp ink = figure.ink();
        IntUnaryOperator shown = Stamps.onPaper(ink, painter.argb(Role.TEXT), painter.argb(Role.PANEL));
        Rect area = ink.area().intersection(painter.visible());
        GraphicsContext lines = painter.lines();
        lines.save();
        lines.setFont(VALUE_FONT);
        lines.setTextAlign(TextAlignment.CENTER);
        lines.setTextBaseline(VPos.CENTER);
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int texel = ink.image().argb(x - ink.x(), y - ink.y());
                Color contrast =
                        FxImages.color(shown.applyAsInt(texel)).grayscale().getRed() > 0.5 ? Color.BLACK : Color.WHITE;
                lines.setFill(contrast);
                lines.setGlobalAlpha(Argb.alpha(texel) == 0 ? 0.35 : 1);
                for (int channel = 0; channel < channels; channel++) {
                    String value = String.valueOf(figure.bitmap().value(x - ink.x(), y - ink.y(), channel));
                    lines.fillText(
                            value,
                            painter.x(x + 0.5),
                            painter.y(y + 0.5) + VALUE_LINE * (channel - (channels - 1) / 2.0));
                }
            }
        }
        lines.restore();
    }
}
