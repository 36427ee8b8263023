package org.glyphscope.ui.atlas;

import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.field.DecodedEdge;
import org.glyphscope.inspect.field.FieldPreview;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.Role;
import org.glyphscope.words.Words;

/** A distance field's text at several scales, and beside it the selected glyph's texels under their decoded edge. */
record FieldSheet(FieldPreview preview, Optional<DecodedEdge> edge) {
    /** Room for the scales on the left, and for the glyph's caption below. */
    static final Insets MARGINS = new Insets(16, 48, 36, 56);

    private static final int GAP = 4;
    private static final int GLYPH_SIDE = 240;

    /** It stands out on gray and on all eight colours of a multi-channel field, over a dark line. */
    private static final Color EDGE = Color.web("#ff9f1c");

    static Optional<FieldSheet> of(Inspection inspection, GlyphId glyph) {
        return inspection
                .get(FieldPreview.STAGE)
                .map(preview -> new FieldSheet(preview, FieldPreview.edgeOf(inspection, glyph)));
    }

    Rect bounds() {
        int height = preview.rows().stream()
                        .mapToInt(row -> row.picture().height() + GAP)
                        .sum()
                - GAP;
        return new Rect(0, 0, FieldPreview.WIDTH, height)
                .union(edge.map(FieldSheet::area).orElse(Rect.EMPTY));
    }

    void paint(Painter painter) {
        int top = 0;
        for (FieldPreview.Row row : preview.rows()) {
            Pixels picture = row.picture();
            painter.checkerboard(picture.bounds().moved(0, top));
            painter.image(picture, 0, top);
            painter.label(
                    Words.number(row.scale(), 3) + "×",
                    painter.x(0) - GAP,
                    painter.y(top + picture.height() / 2.0),
                    Pos.CENTER_RIGHT,
                    Role.MUTED);
            top += picture.height() + GAP;
        }
        edge.ifPresent(decoded -> paintEdge(painter, decoded));
    }

    private void paintEdge(Painter painter, DecodedEdge decoded) {
        Rect area = area(decoded);
        double texel = (double) area.width() / decoded.texels().width();
        painter.image(decoded.texels(), area, argb -> argb);
        GraphicsContext lines = painter.lines();
        lines.save();
        lines.beginPath();
        for (DecodedEdge.Segment piece : decoded.segments()) {
            lines.moveTo(painter.x(area.x() + piece.x0() * texel), painter.y(piece.y0() * texel));
            lines.lineTo(painter.x(area.x() + piece.x1() * texel), painter.y(piece.y1() * texel));
        }
        lines.setLineCap(StrokeLineCap.ROUND);
        lines.setLineWidth(3);
        lines.setStroke(Color.BLACK);
        lines.stroke();
        lines.setLineWidth(1.5);
        lines.setStroke(EDGE);
        lines.stroke();
        lines.restore();
        painter.label("Decoded edge", painter.x(area.x()), painter.y(area.bottom()) + GAP, Pos.TOP_LEFT, Role.MUTED);
    }

    /** Each texel is a whole number of pixels. */
    private static Rect area(DecodedEdge decoded) {
        Pixels texels = decoded.texels();
        int zoom = Math.max(1, GLYPH_SIDE / Math.max(texels.width(), texels.height()));
        return new Rect(FieldPreview.WIDTH + 4 * GAP, 0, zoom * texels.width(), zoom * texels.height());
    }
}
