package org.glyphscope.game.spot;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;

/** Looks for bands, light and dark, in a screenshot and in each halving of it, so that text of any size is small in one. */
public final class Spotter {
    // The heights of a row's first blob, in the pixels of the plane that it is found in.
    private static final int SHORTEST = 4;
    private static final int SHORTEST_WHEN_HALVED = 11;
    private static final int TALLEST = 30;

    private Spotter() {}

    /** @param screenshot in RGBA */
    public static List<Band> bands(Pixels screenshot, Rect area, Axis axis, Job job) {
        List<List<Band>> found = List.of(new ArrayList<>(), new ArrayList<>());
        Parallel.forEach(2, side -> {
            boolean dark = side == 1;
            Plane plane = Plane.of(screenshot, area, axis, dark);
            for (int factor = 1; factor == 1 || plane.height() >= SHORTEST_WHEN_HALVED; factor *= 2) {
                job.checkpoint();
                int times = factor;
                List<Blob> blobs = Blobs.in(plane, 3 * TALLEST / 2).stream()
                        .map(blob -> blob.placed(area, times))
                        .toList();
                for (List<Blob> row :
                        Rows.of(blobs, factor == 1 ? SHORTEST : SHORTEST_WHEN_HALVED * factor, TALLEST * factor)) {
                    found.get(side).add(new Band(axis, dark, row));
                }
                plane = plane.halved();
            }
        });
        return found.stream().flatMap(List::stream).toList();
    }
}
