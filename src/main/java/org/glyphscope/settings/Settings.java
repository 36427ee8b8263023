package org.glyphscope.settings;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/** The value of every setting. It never changes, and holds only valid values. */
public final class Settings implements SettingValues {
    public static final Settings DEFAULTS = new Settings(Map.of(), Map.of());

    private final Map<Setting<?>, Object> values;

    /** Called when a value is read. A watcher is carried into changed settings, and plays no part in equality. */
    private final Map<Setting<?>, Consumer<Setting<?>>> watchers;

    private Settings(Map<Setting<?>, Object> values, Map<Setting<?>, Consumer<Setting<?>>> watchers) {
        this.values = values;
        this.watchers = watchers;
    }

    @Override
    public <T> T get(Setting<T> setting) {
        Consumer<Setting<?>> watcher = watchers.get(setting);
        if (watcher != null) {
            watcher.accept(setting);
        }
        return valueOf(setting);
    }

    @Override
    public boolean has(Setting<?> setting) {
        return values.containsKey(setting);
    }

    /** @throws BadInputException for a value that the option would refuse */
    public <T> Settings with(Setting<T> setting, T value) {
        List<String> words = setting.type().print(value);
        return words.isEmpty() ? without(setting) : withWords(setting, words);
    }

    /** Sets options as a command line or a project spells them. Two alternatives at once are refused. */
    public Settings withWords(Map<Setting<?>, List<String>> given) {
        Settings changed = without(given.keySet().stream()
                .flatMap(setting -> setting.outdated().stream())
                .toList());
        for (Map.Entry<Setting<?>, List<String>> entry : given.entrySet()) {
            for (Setting<?> other : entry.getKey().alternatives()) {
                if (given.containsKey(other)) {
                    throw new BadInputException(
                            Wording.of("Give ", entry.getKey().mention(), " or ", other.mention(), ", not both."));
                }
            }
            changed = changed.put(entry.getKey(), entry.getValue());
        }
        return changed;
    }

    public Settings withWords(Setting<?> setting, List<String> words) {
        return without(setting.outdated()).put(setting, words);
    }

    private Settings put(Setting<?> setting, List<String> words) {
        Settings cleared = without(setting.alternatives()).without(setting);
        Map<Setting<?>, Object> changed = new HashMap<>(cleared.values);
        changed.put(setting, setting.parse(words));
        return new Settings(changed, cleared.watchers);
    }

    public Settings without(Setting<?>... settings) {
        return without(List.of(settings));
    }

    public Settings without(Collection<Setting<?>> settings) {
        Map<Setting<?>, Object> changed = new HashMap<>(values);
        settings.forEach(changed::remove);
        Map<Setting<?>, Consumer<Setting<?>>> kept = new HashMap<>(watchers);
        settings.forEach(kept::remove);
        return new Settings(changed, kept);
    }

    /** Equal settings that tell {@code onRead} of each {@link #get} of one of these, until its value is replaced. */
    public Settings watching(Collection<Setting<?>> settings, Consumer<Setting<?>> onRead) {
        Map<Setting<?>, Consumer<Setting<?>>> more = new HashMap<>(watchers);
        settings.forEach(setting -> more.put(setting, onRead));
        return new Settings(values, more);
    }

    /** Every file that a setting names, whether or not it is read under the others. */
    public List<Path> files() {
        return values.keySet().stream()
                .flatMap(setting -> switch (setting.type().word()) {
                    case ValueType.File _ -> wordsOf(setting).stream().map(Path::of);
                    case ValueType.Picture picture ->
                        wordsOf(setting).stream().map(word -> picture.read(word).file());
                    default -> Stream.empty();
                })
                .filter(file -> !ValueType.File.isFamily(file))
                .sorted()
                .toList();
    }

    /** The words that set a setting to its value here. */
    public <T> List<String> wordsOf(Setting<T> setting) {
        return setting.type().print(valueOf(setting));
    }

    @SuppressWarnings("unchecked") // with() stores only a setting's own type under it.
    private <T> T valueOf(Setting<T> setting) {
        return (T) values.getOrDefault(setting, setting.defaultValue());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
