package org.glyphscope.game.spot;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.glyphscope.image.Rect;

/** Blobs that stand side by side as the glyphs of a line do. Lengths are the screenshot's pixels. */
public final class Band {
    /** A line with more strokes than this is no likelier to be text. */
    private static final double AMPLE_STROKES = 12;

    final Axis axis;
    final boolean dark;
    private final List<Blob> blobs;
    private final Rect bounds;
    private final int contrast;
    private final double promise;

    Band(Axis axis, boolean dark, List<Blob> blobs) {
        this.axis = axis;
        this.dark = dark;
        this.blobs = blobs;
        bounds = blobs.stream().map(Blob::bounds).reduce(Rect::union).orElseThrow();
        contrast = quantile(Blob::contrast, 0.5);
        double strokes = blobs.stream()
                        .mapToDouble(blob -> blob.strokes() * blob.bounds().height())
                        .sum()
                / bounds.height();
        // Text has about two strokes in a stretch as long as it is high. Chance alignments of scenery are sparser.
        double density = Math.min(1, strokes * bounds.height() / bounds.width());
        // A pattern repeats one shape.
        long shapes = blobs.stream()
                .map(blob -> blob.bounds().moved(-blob.bounds().x(), 0))
                .distinct()
                .count();
        double variety = Math.min(1, 2.5 * shapes / blobs.size());
        promise = Math.sqrt(contrast)
                * variety
                * Math.min(strokes, AMPLE_STROKES)
                * density
                * Math.min(1, Math.pow(bounds.height() / 9.0, 2));
    }

    public Axis axis() {
        return axis;
    }

    public Rect bounds() {
        return bounds;
    }

    /** How much it looks like text. A clear line of text has over a hundred. */
    public double promise() {
        return promise;
    }

    /** Where most of its glyphs begin: the x-height of lower case, or the height of capitals. */
    public int usualTop() {
        return quantile(blob -> blob.bounds().y(), 0.5);
    }

    /** Where most of its glyphs end: as a rule, the baseline. */
    public int usualBottom() {
        return quantile(blob -> blob.bounds().bottom(), 0.5);
    }

    int contrast() {
        return contrast;
    }

    /** The ink's own value. Thin strokes fall short of it, so it is taken from the stronger blobs. */
    int level() {
        return quantile(Blob::level, 0.7);
    }

    /** This band itself if none of these areas covers a blob of it, and otherwise the bands that the other blobs make. */
    public List<Band> without(List<Rect> areas) {
        List<Blob> left = blobs.stream()
                .filter(blob -> areas.stream()
                        .noneMatch(area -> 2 * area.intersection(blob.bounds()).area()
                                > blob.bounds().area()))
                .toList();
        return left.size() == blobs.size()
                ? List.of(this)
                : Rows.of(left, bounds.height() / 3, bounds.height()).stream()
                        .map(row -> new Band(axis, dark, row))
                        .toList();
    }

    /** Each blob counts by its strokes' length, so that dots and specks do not. */
    private int quantile(ToIntFunction<Blob> value, double share) {
        List<Blob> sorted =
                blobs.stream().sorted(Comparator.comparingInt(value)).toList();
        double left = share * sorted.stream().mapToDouble(Band::weight).sum();
        for (Blob blob : sorted) {
            left -= weight(blob);
            if (left <= 0) {
                return value.applyAsInt(blob);
            }
        }
        return value.applyAsInt(sorted.getLast());
    }

    private static double weight(Blob blob) {
        return blob.strokes() * blob.bounds().height();
    }
}
