package org.glyphscope.inspect;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.glyphscope.settings.Settings;
import org.glyphscope.work.Job;

/** One request's view of the stages under one set of settings. It belongs to one thread, never the FX thread. */
public final class Inspection {
    private final StageCache cache;
    private final Settings settings;
    private final Job job;
    private final Map<Stage<?>, Object> values = new HashMap<>();
    private final Map<Path, FileStamp> stamps = new LinkedHashMap<>();

    Inspection(StageCache cache, Settings settings, Job job) {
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
     * @throws org.glyphscope.work.BadInputException when a file or a setting cannot be used
     * @throws CancellationException when the job is cancelled
     */
    @SuppressWarnings("unchecked") // The cache holds only a stage's own value under it.
    public <V> V get(Stage<V> stage) {
        Object value = values.get(stage);
        if (value == null) {
            value = cache.valueOf(stage, this);
            values.put(stage, value);
        }
        return (V) value;
    }

    /** An inspection under other settings. It reuses what it can of this one's results, and displaces none. */
    public Inspection variant(Settings other) {
        return new Inspection(new StageCache(cache), other, job);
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
}
