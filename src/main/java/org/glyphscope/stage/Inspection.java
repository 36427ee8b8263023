package org.glyphscope.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.glyphscope.job.Job;
import org.glyphscope.settings.Settings;

/** One request's view of the stages under one set of settings. It belongs to one thread, never the FX thread. */
public final class Inspection {
    private final Inspector inspector;
    private final StageCache cache;
    private final Settings settings;
    private final Job job;
    private final Map<Stage<?>, Object> values = new HashMap<>();
    private final Map<Path, FileStamp> stamps;

    /** The stages that this inspection is inside, the outermost first. */
    private final List<Stage<?>> underWay = new ArrayList<>();

    Inspection(Inspector inspector, StageCache cache, Settings settings, Job job) {
        this(inspector, cache, settings, job, new LinkedHashMap<>());
    }

    private Inspection(Inspector inspector, StageCache cache, Settings settings, Job job, Map<Path, FileStamp> stamps) {
        this.stamps = stamps;
        this.inspector = inspector;
        this.cache = cache;
        this.settings = settings;
        this.job = job;
    }

    public Settings settings() {
        return settings;
    }

    public Job job() {
        return job;
    }

    /**
     * @throws org.glyphscope.error.BadInputException when a file or a setting cannot be used
     * @throws CancellationException when the job is cancelled
     * @throws IllegalStateException when the stage depends on itself
     */
    @SuppressWarnings("unchecked") // The cache holds only a stage's own value under it.
    public <V> V get(Stage<V> stage) {
        Object value = values.get(stage);
        if (value == null) {
            value = stage.isResource() ? inspector.resource(stage, this) : fromCache(stage);
            values.put(stage, value);
        }
        return (V) value;
    }

    /** An inspection under other settings. It reuses what it can of this one's results, and displaces none. */
    public Inspection variant(Settings other) {
        return new Inspection(inspector, cache.copy(), other, job);
    }

    /**
     * An inspection of another subject, such as the one to compare with. Its results last in a cache of this name, so
     * neither displaces the other's. The files that it reads count as this one's.
     */
    public Inspection beside(String cacheName, Settings other) {
        other.files().forEach(this::stamp);
        return new Inspection(inspector, inspector.sideCache(cacheName), other, job, stamps);
    }

    /** Every file that the settings name or that the stages got so far rest on, which no output may overwrite. */
    public List<Path> files() {
        return stamps().stream().map(FileStamp::file).toList();
    }

    /** {@link #files()}, each as it was when it was read: what to watch. */
    public Collection<FileStamp> stamps() {
        settings.files().forEach(this::stamp);
        return List.copyOf(stamps.values());
    }

    FileStamp stamp(Path file) {
        return stamps.computeIfAbsent(file, FileStamp::of);
    }

    private Object fromCache(Stage<?> stage) {
        int earlier = underWay.indexOf(stage);
        if (earlier >= 0) {
            throw new IllegalStateException(underWay.subList(earlier, underWay.size()).stream()
                    .map(Stage::toString)
                    .collect(Collectors.joining(" -> ", "A stage depends on itself: ", " -> " + stage)));
        }
        underWay.add(stage);
        try {
            return cache.valueOf(stage, this);
        } finally {
            underWay.removeLast();
        }
    }
}
