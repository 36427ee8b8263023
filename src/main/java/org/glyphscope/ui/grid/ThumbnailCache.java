package org.glyphscope.ui.grid;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.glyphscope.inspect.grid.GlyphCatalog;
import org.glyphscope.inspect.grid.Thumbnail;
import org.glyphscope.job.Job;
import org.glyphscope.ui.model.Workspace;
import org.glyphscope.ui.picture.Surface;
import org.jspecify.annotations.Nullable;

/** Thumbnails of one catalog at one size. Those that are missing are rendered off the FX thread. */
final class ThumbnailCache {
    private static final int MOST_KEPT = 4096;

    /** {@code side} is a cell's, in device pixels, and {@code positions} are in the catalog. */
    private record Request(@Nullable GlyphCatalog catalog, int side, List<Integer> positions) {}

    private final Surface grid;
    private final ObjectProperty<Request> pending = new SimpleObjectProperty<>(new Request(null, 0, List.of()));
    private final Map<Integer, Thumbnail> thumbnails = new HashMap<>();
    private @Nullable GlyphCatalog catalog;
    private int side;

    /** {@code grid} is repainted when thumbnails arrive. */
    ThumbnailCache(Workspace workspace, Surface grid) {
        this.grid = grid;
        workspace.watch(grid, pending, (inspection, request) -> render(request, inspection.job()), Runnable::run);
    }

    /** Asks for the thumbnails in view. */
    void request(GlyphCatalog newCatalog, int newSide, IntStream positions) {
        if (!holds(newCatalog, newSide) || thumbnails.size() > MOST_KEPT) {
            thumbnails.clear();
        }
        catalog = newCatalog;
        side = newSide;
        List<Integer> missing = positions
                .boxed()
                .filter(position -> !thumbnails.containsKey(position))
                .toList();
        Request request = new Request(catalog, side, missing);
        if (!missing.isEmpty() && !request.equals(pending.get())) {
            pending.set(request);
        }
    }

    /** Null until it has been rendered. */
    @Nullable
    Thumbnail get(int position) {
        return thumbnails.get(position);
    }

    private boolean holds(@Nullable GlyphCatalog otherCatalog, int otherSide) {
        return Objects.equals(catalog, otherCatalog) && side == otherSide;
    }

    /** Renders on any thread, and returns what the FX thread must do with the result. */
    private Runnable render(Request request, Job job) {
        int[] positions = request.positions.stream().mapToInt(Integer::intValue).toArray();
        List<Thumbnail> made = request.catalog == null || positions.length == 0
                ? List.of()
                : request.catalog.thumbnails(positions, request.side, job);
        return () -> {
            if (holds(request.catalog, request.side)) {
                for (int i = 0; i < made.size(); i++) {
                    thumbnails.put(positions[i], made.get(i));
                }
                grid.repaint();
            }
        };
    }
}
