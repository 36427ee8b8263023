package org.glyphscope.stage;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.glyphscope.job.Job;
import org.glyphscope.settings.Settings;

/** Owns the caches, and the resources that they share. A program has one; any thread may use it. */
public final class Inspector implements AutoCloseable {
    private final StageCache first = new StageCache();
    private final Map<String, StageCache> sideCaches = new ConcurrentHashMap<>();
    private final Map<Stage<?>, AutoCloseable> resources = new ConcurrentHashMap<>();

    /** Does no work until a stage is asked for. */
    public Inspection inspect(Settings settings, Job job) {
        return new Inspection(this, first, settings, job);
    }

    StageCache sideCache(String name) {
        return sideCaches.computeIfAbsent(name, _ -> new StageCache());
    }

    Object resource(Stage<?> stage, Inspection inspection) {
        inspection.job().checkpoint();
        return resources.computeIfAbsent(stage, _ -> (AutoCloseable) stage.compute(new Inputs(inspection)));
    }

    /** Call it once every inspection has ended. Closing twice is harmless. */
    @Override
    public void close() {
        first.clear();
        sideCaches.clear();
        for (AutoCloseable resource : resources.values()) {
            try {
                resource.close();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
        resources.clear();
    }
}
