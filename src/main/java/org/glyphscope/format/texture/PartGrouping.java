package org.glyphscope.format.texture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/**
 * Joins the parts of each glyph where no font says what the glyphs are. A packer's rectangles never overlap, so parts
 * whose boxes do are one glyph. Beyond that, a mark joins what it lines up with best, if no other ink is in the way.
 */
final class PartGrouping {
    /** The most that two parts may be out of line, as a share of their width. */
    private static final double WORST_FIT = 0.62;

    private record Pair(Rect first, Rect second, double misfit) {}

    /** About the height of a capital. */
    private final int letter;

    private final Job job;

    private PartGrouping(int letter, Job job) {
        this.letter = letter;
        this.job = job;
    }

    /** The box around each glyph's ink, for some of a texture's parts. */
    static List<Rect> glyphBoxes(List<InkPart> parts, List<InkPart> all, Job job) {
        int[] heights =
                all.stream().mapToInt(part -> part.box().height()).sorted().toArray();
        PartGrouping grouping = new PartGrouping(heights[2 * heights.length / 3], job);
        List<Rect> boxes = parts.stream().map(InkPart::box).toList();
        List<Rect> glyphs = new ArrayList<>(grouping.withMarks(grouping.withOverlaps(
                boxes.stream().filter(grouping::isOfGlyphSize).toList())));
        boxes.stream().filter(box -> !grouping.isOfGlyphSize(box)).forEach(glyphs::add);
        glyphs.sort(Comparator.comparingInt(Rect::y).thenComparingInt(Rect::x));
        return glyphs;
    }

    private boolean isOfGlyphSize(Rect box) {
        return box.height() <= 2 * letter && box.width() <= 6 * letter;
    }

    private List<Rect> withOverlaps(List<Rect> boxes) {
        BoxIndex<Rect> index = new BoxIndex<>(boxes, box -> box);
        Set<Rect> joined = new HashSet<>();
        List<Rect> glyphs = new ArrayList<>();
        for (Rect first : boxes) {
            job.checkpoint();
            if (joined.add(first)) {
                Rect whole = first;
                Rect before;
                do {
                    before = whole;
                    for (Rect other : index.meeting(before)) {
                        if (isOfGlyphSize(whole.union(other)) && joined.add(other)) {
                            whole = whole.union(other);
                        }
                    }
                } while (!whole.equals(before));
                glyphs.add(whole);
            }
        }
        return glyphs;
    }

    private List<Rect> withMarks(List<Rect> boxes) {
        BoxIndex<Rect> index = new BoxIndex<>(boxes, box -> box);
        List<Pair> pairs = new ArrayList<>();
        for (Rect mark : boxes) {
            job.checkpoint();
            if (isMark(mark)) {
                index.meeting(mark.grown(letter * 2 / 3 + 1)).stream()
                        .filter(other -> !other.equals(mark))
                        .map(other -> new Pair(mark, other, Math.min(stacked(mark, other), abreast(mark, other))))
                        .filter(pair -> pair.misfit <= WORST_FIT)
                        .sorted(Comparator.comparingDouble(Pair::misfit))
                        .limit(4)
                        .forEach(pairs::add);
            }
        }
        pairs.sort(Comparator.comparingDouble(Pair::misfit));
        Set<Rect> joined = new HashSet<>();
        List<Rect> glyphs = new ArrayList<>();
        for (Pair pair : pairs) {
            job.checkpoint();
            Rect whole = pair.first.union(pair.second);
            // A second mark may lie between or beside them, as in a division sign or a diaeresis.
            List<Rect> within = index.meeting(whole.grown(1));
            boolean clear = within.stream()
                    .allMatch(box ->
                            !joined.contains(box) && (box.equals(pair.second) || (isMark(box) && whole.contains(box))));
            if (clear) {
                joined.addAll(within);
                glyphs.add(whole);
            }
        }
        boxes.stream().filter(box -> !joined.contains(box)).forEach(glyphs::add);
        return glyphs;
    }

    private boolean isMark(Rect box) {
        return box.height() <= Math.ceil(0.45 * letter);
    }

    /** How badly a mark fits above or below another part, as in i, ?, é, = and the semicolon. */
    private double stacked(Rect mark, Rect other) {
        Rect whole = mark.union(other);
        int gap = whole.height() - mark.height() - other.height();
        int shared = mark.width() + other.width() - whole.width();
        boolean alike = isMark(other) && Math.abs(mark.width() - other.width()) <= 0.4 * whole.width();
        // Packers put the flattest glyphs last, so they often lie right under a letter. Only a dot belongs there.
        boolean placed = mark.y() < other.y() || mark.width() <= 3 * mark.height();
        boolean fits =
                alike || (!isMark(other) && placed && mark.width() <= other.width() + 2 && gap <= 0.3 * letter + 1);
        if (!fits || gap < 0 || whole.height() > 1.45 * letter + 1 || shared < -0.1 * letter) {
            return Double.POSITIVE_INFINITY;
        }
        double offCenter = Math.abs(mark.x() + mark.right() - other.x() - other.right()) / 2.0;
        double narrower = Math.abs(mark.width() - other.width());
        double unlike =
                alike ? 0.3 * Math.abs(mark.height() - other.height()) / Math.max(mark.height(), other.height()) : 0;
        // Packers leave one texel between glyphs, so that gap is the least telling.
        return (offCenter + 0.3 * narrower) / whole.width() + unlike + (gap == 1 ? 0.15 : 0) + 0.2 * gap / letter;
    }

    /** How badly two marks fit side by side, as the strokes of a quotation mark do. */
    private double abreast(Rect mark, Rect other) {
        int gap = mark.union(other).width() - mark.width() - other.width();
        boolean twins = mark.y() == other.y()
                && mark.height() == other.height()
                && Math.abs(mark.width() - other.width()) <= 1
                && mark.height() >= 0.25 * letter
                && mark.width() <= 2 * mark.height()
                && gap <= 2 * mark.width();
        return twins ? 0.1 + (gap == 1 ? 0.05 : 0) : Double.POSITIVE_INFINITY;
    }
}
