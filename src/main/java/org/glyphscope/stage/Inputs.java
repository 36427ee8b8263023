package org.glyphscope.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.glyphscope.job.Job;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.SettingValues;
import org.glyphscope.settings.Settings;

/** What a stage may read while it is computed. Each read is noted, as a test of whether the result still holds. */
public final class Inputs implements SettingValues {
    private final Inspection inspection;
    private final List<Predicate<Inspection>> reads = new ArrayList<>();

    Inputs(Inspection inspection) {
        this.inspection = inspection;
    }

    @Override
    public <T> T get(Setting<T> setting) {
        return read(current -> current.settings().get(setting));
    }

    @Override
    public boolean has(Setting<?> setting) {
        return read(current -> current.settings().has(setting));
    }

    public <V> V get(Stage<V> stage) {
        return read(current -> current.get(stage));
    }

    /** Declares a file that the stage reads, and returns it. Call it before reading, so that no change is missed. */
    public Path file(Path file) {
        read(current -> current.stamp(file));
        return file;
    }

    /** An inspection under changed settings, to try something out. The stage then depends on every setting. */
    public Inspection variant(UnaryOperator<Settings> change) {
        return inspection.variant(change.apply(read(Inspection::settings)));
    }

    /**
     * The inspection itself, for a stage that gathers values from {@link Inspection#beside others}. Such a stage is
     * computed again for each inspection, so it must be quick. Those that read it are reused while its value is equal.
     */
    public Inspection inspection() {
        reads.add(_ -> false);
        return inspection;
    }

    public Job job() {
        return inspection.job();
    }

    /** In the order of reading, since a later read may make sense only while the earlier ones hold. */
    List<Predicate<Inspection>> reads() {
        return List.copyOf(reads);
    }

    private <T> T read(Function<Inspection, T> reader) {
        T value = reader.apply(inspection);
        reads.add(later -> Objects.deepEquals(reader.apply(later), value));
        return value;
    }
}
