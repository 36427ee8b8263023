package org.glyphscope.game.spot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.glyphscope.image.Rect;

/** Gathers blobs into rows. A row grows left and right from one blob, through others of its colour at its height. */
final class Rows {
    /** A textured frame has tens of thousands of blobs. Only the strongest start a row. */
    private static final int MOST_SEEDS = 1500;
    /** The widest gap within a row, in heights of its first blob. */
    private static final double WIDEST_GAP = 2.2;
    /** How far a blob may stand above or below the first, in the same unit: an ascender beside a small letter. */
    private static final double OVERHANG = 0.65;

    /** From the top down. */
    private final List<Blob> blobs;

    private Rows(List<Blob> blobs) {
        this.blobs = blobs.stream()
                .sorted(Comparator.comparingInt(blob -> blob.bounds().y()))
                .toList();
    }

    /** The rows that start from a blob with a height in this range. */
    static List<List<Blob>> of(List<Blob> blobs, int shortest, int tallest) {
        Rows rows = new Rows(blobs);
        List<Blob> seeds = blobs.stream()
                .filter(blob ->
                        blob.bounds().height() >= shortest && blob.bounds().height() <= tallest)
                .sorted(Comparator.comparingDouble(blob -> -blob.contrast() * Math.min(blob.strokes(), 2)))
                .limit(MOST_SEEDS)
                .toList();
        Set<Blob> taken = Collections.newSetFromMap(new IdentityHashMap<>());
        List<List<Blob>> found = new ArrayList<>();
        for (Blob seed : seeds) {
            if (!taken.contains(seed)) {
                List<Blob> row = rows.through(seed);
                // A much shorter blob may be a glyph, and the seed only scenery beside it.
                row.stream()
                        .filter(blob ->
                                5 * blob.bounds().height() >= 3 * seed.bounds().height())
                        .forEach(taken::add);
                found.add(row);
            }
        }
        return found;
    }

    private List<Blob> through(Blob seed) {
        Rect own = seed.bounds();
        List<Blob> level = levelWith(seed);
        level.sort(Comparator.comparingInt(blob -> blob.bounds().x()));
        List<Blob> row = new ArrayList<>();
        int reach = Integer.MIN_VALUE;
        for (Blob blob : level) {
            if (blob.bounds().x() > reach) {
                if (blob.bounds().x() > own.x()) {
                    break;
                }
                row.clear();
            }
            row.add(blob);
            // A speck bridges less of a gap than a glyph does.
            int size = Math.min(
                    own.height(),
                    2 * Math.max(blob.bounds().height(), blob.bounds().width()));
            reach = Math.max(reach, blob.bounds().right() + (int) (WIDEST_GAP * size));
        }
        return row;
    }

    private List<Blob> levelWith(Blob seed) {
        Rect own = seed.bounds();
        int overhang = (int) Math.ceil(OVERHANG * own.height());
        List<Blob> level = new ArrayList<>();
        for (int i = firstFrom(own.y() - overhang);
                i < blobs.size() && blobs.get(i).bounds().y() < own.bottom();
                i++) {
            Blob blob = blobs.get(i);
            int shared = Math.min(blob.bounds().bottom(), own.bottom())
                    - Math.max(blob.bounds().y(), own.y());
            if (blob.bounds().bottom() <= own.bottom() + overhang
                    && 2 * shared >= Math.min(blob.bounds().height(), own.height())
                    && 5 * Math.abs(blob.level() - seed.level()) <= 2 * Math.max(blob.contrast(), seed.contrast())
                    && 3 * blob.contrast() >= seed.contrast()) {
                level.add(blob);
            }
        }
        return level;
    }

    /** The index of the first blob whose top is not above {@code y}. */
    private int firstFrom(int y) {
        int low = 0;
        int high = blobs.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (blobs.get(middle).bounds().y() < y) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
