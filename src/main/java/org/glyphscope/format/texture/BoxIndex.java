package org.glyphscope.format.texture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.glyphscope.image.Rect;

/** Finds the items whose boxes meet a rectangle, without looking at all the others. */
final class BoxIndex<T> {
    private static final int TILE = 32;
    private static final int TILES_IN_A_ROW = 1024;

    private final Function<T, Rect> boxOf;
    private final Map<Integer, List<T>> tiles = new HashMap<>();

    BoxIndex(List<T> items, Function<T, Rect> boxOf) {
        this.boxOf = boxOf;
        items.forEach(this::add);
    }

    void add(T item) {
        forEachTile(
                boxOf.apply(item),
                tile -> tiles.computeIfAbsent(tile, _ -> new ArrayList<>()).add(item));
    }

    List<T> meeting(Rect area) {
        List<T> near = new ArrayList<>();
        forEachTile(area, tile -> near.addAll(tiles.getOrDefault(tile, List.of())));
        return near.stream()
                .filter(item -> !boxOf.apply(item).intersection(area).isEmpty())
                .distinct()
                .toList();
    }

    private static void forEachTile(Rect area, IntConsumer action) {
        for (int row = Math.max(0, area.y()) / TILE; row * TILE < area.bottom(); row++) {
            for (int column = Math.max(0, area.x()) / TILE; column * TILE < area.right(); column++) {
                action.accept(row * TILES_IN_A_ROW + column);
            }
        }
    }
}
