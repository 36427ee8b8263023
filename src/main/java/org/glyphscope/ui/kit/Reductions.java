package org.glyphscope.ui.kit;

import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Reduction;
import org.jspecify.annotations.Nullable;

/** Smaller copies of images that are shown zoomed out, where picking every nth texel would be only noise. */
final class Reductions {
    /** An image up to this size is reduced within a frame. */
    private static final long QUICK_PIXELS = 256 * 1024;

    /** By identity, for as long as the image lives. Only the FX thread touches it. */
    private static final Map<Pixels, Map<Integer, CompletableFuture<Pixels>>> KEPT = new WeakHashMap<>();

    private Reductions() {}

    /** The image reduced by {@code factor}, or null while that is made; {@code whenReady} then runs on the FX thread. */
    static @Nullable Pixels of(Pixels image, int factor, boolean mayWait, Runnable whenReady) {
        CompletableFuture<Pixels> reduced = KEPT.computeIfAbsent(image, _ -> new HashMap<>())
                .computeIfAbsent(factor, _ -> CompletableFuture.supplyAsync(() -> Reduction.by(factor, image)));
        if (reduced.isDone() || mayWait || image.bounds().area() <= QUICK_PIXELS) {
            return reduced.join();
        }
        var _ = reduced.thenRunAsync(whenReady, Platform::runLater);
        return null;
    }
}
