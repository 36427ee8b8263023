package org.glyphscope.game.spot;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.image.Rect;

/** Finds the blobs of a plane, by joining each run of ink to those that it touches in the row above. */
final class Blobs {
    /** Strokes up to twice this wide are found. */
    private static final int STROKE_RADIUS = 5;
    /** Of 255. Film grain and JPEG's ripples stay below it. */
    private static final int LEAST_CONTRAST = 18;

    /** A blob while it grows. Once two meet, one of them stands for both. */
    private static final class Part {
        Part parent = this;
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right;
        int bottom;
        int runs;
        int contrast;
        int level;

        Part root() {
            Part root = this;
            while (root.parent != root) {
                root.parent = root.parent.parent;
                root = root.parent;
            }
            return root;
        }

        void cover(int from, int first, int to, int last, int moreRuns) {
            left = Math.min(left, from);
            top = Math.min(top, first);
            right = Math.max(right, to);
            bottom = Math.max(bottom, last);
            runs += moreRuns;
        }

        void notePeak(int otherContrast, int otherLevel) {
            if (otherContrast > contrast) {
                contrast = otherContrast;
                level = otherLevel;
            }
        }

        void absorb(Part other) {
            if (other != this) {
                other.parent = this;
                cover(other.left, other.top, other.right, other.bottom, other.runs);
                notePeak(other.contrast, other.level);
            }
        }
    }

    private record Run(int from, int to, Part part) {}

    private final List<Part> parts = new ArrayList<>();
    private List<Run> above = List.of();
    /** The first run above that a later one of this row can touch. */
    private int nextAbove;

    private Blobs() {}

    /** A pixel is ink when it rises at least half as far as the strongest near it, which parts text from fainter scenery. */
    static List<Blob> in(Plane plane, int tallest) {
        Plane strokes = plane.strokes(STROKE_RADIUS);
        Plane strongest = strokes.extremes(STROKE_RADIUS - 2, true);
        Blobs blobs = new Blobs();
        for (int y = 0; y < plane.height(); y++) {
            blobs.addRow(y, plane.row(y), strokes.row(y), strongest.row(y));
        }
        List<Blob> found = new ArrayList<>();
        for (Part part : blobs.parts) {
            int height = part.bottom - part.top;
            if (part.parent == part && height <= tallest) {
                found.add(new Blob(
                        new Rect(part.left, part.top, part.right - part.left, height),
                        (double) part.runs / height,
                        part.contrast,
                        part.level));
            }
        }
        return found;
    }

    private void addRow(int y, int[] levels, int[] strokes, int[] strongest) {
        List<Run> runs = new ArrayList<>();
        nextAbove = 0;
        for (int x = 0; x < strokes.length; x++) {
            int from = x;
            int peak = x;
            while (x < strokes.length && strokes[x] >= LEAST_CONTRAST && 20 * strokes[x] >= 9 * strongest[x]) {
                peak = strokes[x] > strokes[peak] ? x : peak;
                x++;
            }
            if (x > from) {
                Part part = joined(from, x);
                part.cover(from, y, x, y + 1, 1);
                part.notePeak(strokes[peak], levels[peak]);
                runs.add(new Run(from, x, part));
            }
        }
        above = runs;
    }

    /** The one part for all the runs above that this one touches, corners included; a new one if there is none. */
    private Part joined(int from, int to) {
        while (nextAbove < above.size() && above.get(nextAbove).to < from) {
            nextAbove++;
        }
        Part part = null;
        for (int i = nextAbove; i < above.size() && above.get(i).from <= to; i++) {
            Part touched = above.get(i).part.root();
            part = part == null ? touched : part;
            part.absorb(touched);
        }
        if (part == null) {
            part = new Part();
            parts.add(part);
        }
        return part;
    }
}
