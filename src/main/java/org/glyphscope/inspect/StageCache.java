package org.glyphscope.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The latest value of each stage. Threads that want one stage take turns, so it is computed once. */
final class StageCache {
    private record Entry(Object value, List<Predicate<Inspection>> reads) {
        boolean holdsFor(Inspection inspection) {
            for (Predicate<Inspection> read : reads) {
                if (!read.test(inspection)) {
                    return false;
                }
            }
            return true;
        }
    }

    private final Map<Stage<?>, Object> locks = new ConcurrentHashMap<>();
    private final Map<Stage<?>, Entry> entries = new ConcurrentHashMap<>();
    private final @Nullable StageCache parent;

    /** A cache with a parent starts from the parent's values and never replaces them. */
    StageCache(@Nullable StageCache parent) {
        this.parent = parent;
        if (parent != null) {
            entries.putAll(parent.entries);
        }
    }

    Object valueOf(Stage<?> stage, Inspection inspection) {
        if (stage.isResource() && parent != null) {
            return parent.valueOf(stage, inspection);
        }
        synchronized (locks.computeIfAbsent(stage, _ -> new Object())) {
            inspection.job().checkpoint();
            Entry entry = entries.get(stage);
            if (entry == null || !entry.holdsFor(inspection)) {
                Inputs inputs = new Inputs(inspection);
                entry = new Entry(stage.compute(inputs), inputs.reads());
                entries.put(stage, entry);
            }
            return entry.value();
        }
    }

    /** Empties the cache and returns the resources that were opened. */
    List<AutoCloseable> drain() {
        List<AutoCloseable> resources = new ArrayList<>();
        for (Map.Entry<Stage<?>, Object> lock : locks.entrySet()) {
            if (lock.getKey().isResource()) {
                synchronized (lock.getValue()) { // It may be opening just now.
                    Entry entry = entries.get(lock.getKey());
                    if (entry != null) {
                        resources.add((AutoCloseable) entry.value());
                    }
                }
            }
        }
        entries.clear();
        return resources;
    }
}
