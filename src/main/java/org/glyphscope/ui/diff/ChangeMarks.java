package org.glyphscope.ui.diff;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.GlyphStatus;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Painter;

/** Marks the glyphs that differ from the compared source's. Each kind has a sign as well as a colour. */
public final class ChangeMarks {
    /** A badge's side, in layout pixels. */
    public static final double BADGE = 11;

    /** The layout pixels that a rectangle must span to have room for a badge. */
    private static final double ROOM_FOR_BADGE = 20;

    private final ObservableValue<Optional<AtlasDiff>> diff;

    /** {@code repaint} is run whenever the marks change. */
    public ChangeMarks(Workspace workspace, Runnable repaint) {
        diff = workspace.comparing().atlases();
        diff.subscribe((_, _) -> repaint.run());
    }

    /** Outlines the rectangles of the changed and the new glyphs on a page. */
    public void paint(Painter painter, Atlas atlas, int page) {
        Rect view = painter.visible();
        for (AtlasGlyph glyph : diff.getValue().isEmpty() ? List.<AtlasGlyph>of() : atlas.glyphs()) {
            Rect area = glyph.texels();
            GlyphStatus status = statusOf(GlyphId.of(glyph));
            if (status.differs()
                    && glyph.page() == page
                    && !area.intersection(view).isEmpty()) {
                int argb = color(status);
                painter.fill(area, Argb.withAlpha(argb, 56));
                painter.frame(area, area.height() * painter.zoom() < ROOM_FOR_BADGE ? 1 : 2, argb);
                if (area.height() * painter.zoom() >= ROOM_FOR_BADGE) {
                    badge(
                            painter.lines(),
                            GlyphId.of(glyph),
                            painter.x(area.right()) - BADGE / 2,
                            painter.y(area.y()) - BADGE / 2);
                }
            }
        }
    }

    /** Draws the glyph's badge, if it has one, with its top left at a point in layout pixels. */
    public void badge(GraphicsContext lines, GlyphId glyph, double left, double top) {
        GlyphStatus status = statusOf(glyph);
        if (!status.differs()) {
            return;
        }
        double x = Math.rint(left) + BADGE / 2;
        double y = Math.rint(top) + BADGE / 2;
        lines.save();
        lines.setFill(FxImages.color(color(status)));
        lines.fillRoundRect(x - BADGE / 2, y - BADGE / 2, BADGE, BADGE, 5, 5);
        lines.setFill(Color.WHITE);
        if (status == GlyphStatus.CHANGED) {
            lines.fillOval(x - 2.5, y - 2.5, 5, 5);
        } else {
            lines.fillRect(x - 3.5, y - 0.5, 7, 1);
        }
        if (status == GlyphStatus.ADDED) {
            lines.fillRect(x - 0.5, y - 3.5, 1, 7);
        }
        lines.restore();
    }

    /** Such as "redrawn"; empty for a glyph that has no mark. */
    public String describe(GlyphId glyph) {
        return statusOf(glyph).differs() ? diff.getValue().orElseThrow().phraseOf(glyph) : "";
    }

    public GlyphStatus statusOf(GlyphId glyph) {
        return diff.getValue().map(found -> found.statusOf(glyph)).orElse(GlyphStatus.NOT_COMPARED);
    }

    /** They lie on dark pages as well as on either theme's panels, so they do not follow the theme. */
    private static int color(GlyphStatus status) {
        return switch (status) {
            case ADDED -> 0xFF2DA44E;
            case REMOVED -> 0xFFE5484D;
            case CHANGED, SAME, NOT_COMPARED -> 0xFFD98500;
        };
    }
}
