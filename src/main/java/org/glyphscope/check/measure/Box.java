package org.glyphscope.check.measure;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.Transform;
import org.glyphscope.image.Rect;
import org.glyphscope.statistics.Median;
import org.glyphscope.text.GlyphRun;

/** A rectangle whose edges may be fractions, y-down. */
public record Box(double left, double top, double right, double bottom) {
    public static final Box EMPTY = new Box(0, 0, 0, 0);

    /** A glyph's rectangle on its page. */
    public static Box of(AtlasGlyph glyph) {
        return new Box(glyph.x(), glyph.y(), glyph.x() + glyph.width(), glyph.y() + glyph.height());
    }

    /** The quad of a run's record; for one that draws nothing, its cell, at least a pixel wide. */
    public static Box of(Atlas atlas, GlyphRun run, int record) {
        AtlasGlyph glyph = run.drawn(record, atlas);
        if (glyph == null) {
            return new Box(0, 0, Math.max(1, run.advance(record)), atlas.lineHeight())
                    .moved(run.x(record), run.top(record));
        }
        return new Box(0, 0, glyph.width(), glyph.height())
                .moved(run.x(record) + glyph.xOffset(), run.top(record) + glyph.yOffset());
    }

    public static Box of(Rect rect) {
        return new Box(rect.x(), rect.y(), rect.right(), rect.bottom());
    }

    /** The median of each edge. */
    public static Box median(List<Box> boxes) {
        return new Box(
                Median.of(boxes.stream().mapToDouble(Box::left)),
                Median.of(boxes.stream().mapToDouble(Box::top)),
                Median.of(boxes.stream().mapToDouble(Box::right)),
                Median.of(boxes.stream().mapToDouble(Box::bottom)));
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public boolean isEmpty() {
        return !(width() > 0 && height() > 0);
    }

    public double middleY() {
        return (top + bottom) / 2;
    }

    public Box moved(double dx, double dy) {
        return new Box(left + dx, top + dy, right + dx, bottom + dy);
    }

    /** How far each edge is from the same edge of another box. */
    public Box minus(Box other) {
        return new Box(left - other.left, top - other.top, right - other.right, bottom - other.bottom);
    }

    /** Every pixel that it touches once it is transformed. */
    public Rect pixelsThrough(Transform transform) {
        return transform.bounds(left, top, width(), height());
    }

    /** Its width or height is 0 or less when the two share nothing. */
    public Box intersection(Box other) {
        return new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** How far this reaches past {@code outer} on its worst side; 0 or less when it lies inside. */
    public double reachBeyond(Box outer) {
        return Math.max(
                Math.max(outer.left - left, right - outer.right), Math.max(outer.top - top, bottom - outer.bottom));
    }

    /** The strips of this that lie beyond each side of {@code inner}, largest first. */
    public List<Rect> outside(Box inner) {
        return Stream.of(
                        new Box(left, top, inner.left, bottom),
                        new Box(inner.right, top, right, bottom),
                        new Box(left, top, right, inner.top),
                        new Box(left, inner.bottom, right, bottom))
                .filter(strip -> !strip.isEmpty())
                .map(Box::pixels)
                .sorted(Comparator.comparingLong(Rect::area).reversed())
                .toList();
    }

    /** Every pixel that it touches. */
    public Rect pixels() {
        return Rect.covering(left, top, right, bottom);
    }
}
