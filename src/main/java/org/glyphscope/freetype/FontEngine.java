package org.glyphscope.freetype;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.freetype.face.FaceSource;
import org.glyphscope.freetype.face.FontFile;
import org.glyphscope.freetype.face.Library;
import org.glyphscope.freetype.face.Workers;

/** Opens fonts and owns the threads that rasterize them. Any thread may use it. */
public final class FontEngine implements AutoCloseable {
    private final Workers workers = new Workers();
    /** The files that are still in memory. Dragging an axis or switching between fonts opens the same ones again and again. */
    private final Set<FontFile> files = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** Whether a file starts as a font does. That is quicker to test than ruling out each text format. */
    public static boolean isPlainlyAFont(Path file) {
        return FontFile.isSfnt(file);
    }

    /**
     * Loads FreeType on another thread, so that the first {@link #open} need not wait for it. The result completes
     * normally even when loading fails, which only a run that needs FreeType should report.
     */
    public static CompletableFuture<?> preload() {
        return CompletableFuture.runAsync(
                        () -> new Library(Rasterizer.FREETYPE).close(),
                        Thread.ofPlatform().daemon().name("freetype-preload")::start)
                .handle((_, failure) -> failure == null);
    }

    /**
     * Reads the font as it is on disk now. The result is good until this engine is closed.
     *
     * @throws org.glyphscope.error.BadInputException when the file is no font, or lacks the face or an axis
     */
    public Font open(FontKey key) {
        FontFile file = Stream.of(files.toArray(FontFile[]::new))
                .filter(each -> each.isCurrentCopyOf(key.file()))
                .findAny()
                .orElseGet(() -> FontFile.read(key.file()));
        files.add(file);
        return FreeTypeFont.open(new FaceSource(file, key), workers);
    }

    /** Stops the work that is under way and frees every native handle. Closing twice is harmless. */
    @Override
    public void close() {
        workers.close();
    }
}
