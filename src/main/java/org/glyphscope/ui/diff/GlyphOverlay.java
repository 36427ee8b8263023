package org.glyphscope.ui.diff;

import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import org.glyphscope.diff.InkPictures;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.diff.GlyphComparison;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Camera;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Painter;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Role;

/** The selected glyph three times in a row: the old, both over each other, and the new. */
final class GlyphOverlay implements ChangePicture {
    /** Texels between the pictures. */
    private static final int GAP = 2;

    // In layout pixels.
    private static final Insets MARGINS = new Insets(36, 16, 40, 16);
    private static final double LABEL_GAP = 6;
    private static final double DASH = 4;

    private final PixelView pixels = new PixelView("The old and the new glyph", new Camera());
    private String values = "";

    GlyphOverlay(Workspace workspace) {
        pixels.setId("glyph-overlay");
        pixels.setMargins(MARGINS);
        ComparedNumbers.watch(workspace, pixels, this::show);
    }

    @Override
    public Node node() {
        return pixels;
    }

    @Override
    public Camera camera() {
        return pixels.camera();
    }

    @Override
    public String values() {
        return values;
    }

    private void show(Optional<GlyphComparison> found) {
        values = found.map(GlyphComparison::asText).orElse("");
        found.ifPresentOrElse(
                glyph -> pixels.show(slot(glyph, 0).union(slot(glyph, 2)), painter -> paint(painter, glyph)),
                () -> pixels.show(Rect.EMPTY, painter -> painter.message("There is no comparison to show.")));
    }

    private static void paint(Painter painter, GlyphComparison glyph) {
        InkPictures pictures = glyph.pictures();
        Rect middle = slot(glyph, 1);
        paintSlot(painter, slot(glyph, 0), pictures.old(), "Old");
        paintSlot(painter, middle, pictures.overlay(), "Both");
        paintSlot(painter, slot(glyph, 2), pictures.now(), "New");
        for (int slot = 0; slot < 2; slot++) {
            paintGuides(painter, slot(glyph, slot), pictures.area(), glyph.old(), InkPictures.OLD_COLOR, 0);
        }
        for (int slot = 1; slot < 3; slot++) {
            paintGuides(
                    painter,
                    slot(glyph, slot),
                    pictures.area(),
                    glyph.now(),
                    InkPictures.NEW_COLOR,
                    slot == 1 ? DASH : 0);
        }
        pictures.pointer().ifPresent(area -> painter.highlight(area.moved(middle.x(), 0), Role.DANGER));
        painter.label(
                glyph.sentences() + (pictures.pixelCount() == 0 ? "" : " Orange is only old, and blue only new."),
                painter.width() / 2,
                Math.min(
                        painter.y(middle.bottom()) + 2 * LABEL_GAP,
                        painter.height() - MARGINS.getBottom() + 2 * LABEL_GAP),
                Pos.TOP_CENTER,
                Role.TEXT);
    }

    private static void paintSlot(Painter painter, Rect slot, Pixels picture, String title) {
        painter.image(picture, slot.x(), slot.y());
        painter.grid(slot);
        painter.label(
                title,
                painter.x(slot.x() + slot.width() / 2.0),
                painter.y(0) - LABEL_GAP,
                Pos.BOTTOM_CENTER,
                Role.TEXT);
    }

    /** The baseline, the pen and the next pen. Dashes let a line show through one that lies on it. */
    private static void paintGuides(
            Painter painter, Rect slot, Rect area, GlyphComparison.Guides guides, int argb, double dash) {
        GraphicsContext lines = painter.lines();
        lines.save();
        lines.setStroke(FxImages.color(argb));
        lines.setLineCap(StrokeLineCap.BUTT);
        lines.setLineDashes(dash);
        double baseline = painter.crisp(painter.y(guides.baseline() - area.y()));
        lines.strokeLine(painter.x(slot.x()), baseline, painter.x(slot.right()), baseline);
        for (double pen : new double[] {0, guides.advance()}) {
            double x = painter.crisp(painter.x(slot.x() + pen - area.x()));
            lines.strokeLine(x, painter.y(0), x, painter.y(slot.bottom()));
        }
        lines.restore();
    }

    private static Rect slot(GlyphComparison glyph, int place) {
        Rect picture = glyph.pictures().overlay().bounds();
        return picture.moved(place * (picture.width() + GAP), 0);
    }
}
