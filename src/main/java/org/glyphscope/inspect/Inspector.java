package org.glyphscope.inspect;

import org.glyphscope.freetype.FontEngine;
import org.glyphscope.settings.Settings;
import org.glyphscope.work.Job;

/** Owns the cache of stages and the native resources. A program has one; any thread may use it. */
public final class Inspector implements AutoCloseable {
    private final StageCache cache = new StageCache(null);

    /** Starts loading the native code that nearly all work needs, while the caller does something else. */
    public static void preload() {
        FontEngine.preload();
    }

    /** Does no work until a stage is asked for. */
    public Inspection inspect(Settings settings, Job job) {
        return new Inspection(cache, settings, job);
    }

    @Override
    public void close() {
        for (AutoCloseable resource : cache.drain()) {
            try {
                resource.close();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
