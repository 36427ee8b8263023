package org.glyphscope.ui.picture;

import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Reduction;
import org.jspecify.annotations.Nullable;

/**
 * Smaller copies of the images that one surface shows zoomed out, where leaving out texels would be jagged, or only
 * noise. Only the FX thread touches it.
 */
final class Reductions {
    /** An image up to this size is reduced well within a frame. */
    private static final long QUICK_PIXELS = 128 * 1024;

    private static final class Copy {
        double zoom;
        CompletableFuture<?> making = CompletableFuture.completedFuture(this);
        volatile @Nullable Pixels latest;
    }

    /** Keyed by the image's identity, and kept as long as it lives. */
    private final Map<Pixels, Copy> copies = new WeakHashMap<>();

    /**
     * The image reduced to {@code zoom}. While a large one is being made this is the copy before, or the image itself,
     * and {@code unfinished} is told when to ask again. Only one is made at a time, however fast the zoom changes.
     */
    Pixels of(Pixels image, double zoom, Consumer<CompletableFuture<?>> unfinished) {
        if (zoom >= 1) {
            return image;
        }
        Copy copy = copies.computeIfAbsent(image, _ -> new Copy());
        if (zoom != copy.zoom && copy.making.isDone()) {
            Executor executor = image.bounds().area() <= QUICK_PIXELS ? Runnable::run : ForkJoinPool.commonPool();
            copy.zoom = zoom;
            copy.making = CompletableFuture.runAsync(() -> copy.latest = Reduction.to(zoom, image), executor);
        }
        if (zoom != copy.zoom || !copy.making.isDone()) {
            unfinished.accept(copy.making);
        }
        return Objects.requireNonNullElse(copy.latest, image);
    }
}
