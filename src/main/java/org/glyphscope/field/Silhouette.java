package org.glyphscope.field;

import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;
import org.glyphscope.font.Outline;
import org.glyphscope.font.Outline.Point;
import org.glyphscope.image.Rect;

/**
 * The boundary of a glyph's ink: its outline with every overlap and self-intersection resolved, and the ink on the
 * right of every edge. A distance to the outline itself would also measure to edges that are buried in ink.
 */
record Silhouette(List<Contour> contours) {
    /**
     * @param scale what each coordinate of the outline is multiplied by
     * @param flatness how far a chord may stray from its curve, in pixels
     * @param name what a refusal at {@link Limit#OVERLAP_STEPS} calls the field
     */
    static Silhouette of(Outline outline, double scale, double flatness, Supplier<String> name) {
        Path2D path = path(outline);
        List<Contour> contours = Flattener.contours(path, scale, flatness);
        // Merging takes longer than all the rest of a field, and most glyphs have nothing to merge.
        if (!Contacts.anyAmong(contours)) {
            return new Silhouette(unburied(contours));
        }
        if (SweepCost.exceeds(outline, Limit.OVERLAP_STEPS.most())) {
            throw Limit.OVERLAP_STEPS.exceededBy(name.get());
        }
        return new Silhouette(Flattener.contours(merged(path), scale, flatness));
    }

    /** The whole pixels that hold the ink and a margin around it. Its {@code y} is the bottom edge. */
    Rect box(double margin) {
        Rect box = Rect.EMPTY;
        for (Contour contour : contours) {
            Rectangle2D ink = contour.bounds;
            box = box.union(Rect.covering(
                    ink.getMinX() - margin, ink.getMinY() - margin, ink.getMaxX() + margin, ink.getMaxY() + margin));
        }
        return box;
    }

    /** Of contours that do not meet, those with ink on one side only, each turned so that the ink is on its right. */
    private static List<Contour> unburied(List<Contour> contours) {
        int[] outside = new int[contours.size()];
        for (int i = 0; i < outside.length; i++) {
            Contour contour = contours.get(i);
            for (int other = 0; other < outside.length; other++) {
                outside[i] += other == i ? 0 : contours.get(other).windingAround(contour.xs[0], contour.ys[0]);
            }
        }
        List<Contour> boundary = new ArrayList<>();
        for (int i = 0; i < outside.length; i++) {
            Contour contour = contours.get(i);
            int turn = contour.turn();
            boolean hole = outside[i] + turn == 0;
            if (hole || outside[i] == 0) {
                if (hole != (turn > 0)) {
                    contour.reverse();
                }
                boundary.add(contour);
            }
        }
        return boundary;
    }

    private static Area merged(Path2D path) {
        try {
            return new Area(path);
        } catch (InternalError _) { // How Area gives up on curves that it cannot put in order.
            throw new FontDataException("its overlapping contours cannot be resolved");
        }
    }

    private static Path2D path(Outline outline) {
        Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO);
        for (List<Outline.Segment> contour : outline.contours()) {
            path.moveTo(contour.getLast().end().x(), contour.getLast().end().y());
            for (Outline.Segment segment : contour) {
                switch (segment) {
                    case Outline.Line(Point end) -> path.lineTo(end.x(), end.y());
                    case Outline.Quadratic(Point control, Point end) ->
                        path.quadTo(control.x(), control.y(), end.x(), end.y());
                    case Outline.Cubic(Point first, Point second, Point end) ->
                        path.curveTo(first.x(), first.y(), second.x(), second.y(), end.x(), end.y());
                }
            }
            path.closePath();
        }
        return path;
    }
}
