package org.glyphscope.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings of one subject, under one heading of {@code --help}. A class declares a group as it initializes. */
public final class SettingGroup {
    private final String title;
    private final List<Setting<?>> members = new ArrayList<>();

    public SettingGroup(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Setting<?>> members() {
        return List.copyOf(members);
    }

    public <T> Setting<T> add(String name, String label, ValueType<T> type, T defaultValue, String help) {
        Setting<T> setting = new Setting<>(name, label, type, defaultValue, help);
        members.add(setting);
        return setting;
    }

    /** A switch that is off by default. */
    Setting<Boolean> flag(String name, String label, String help) {
        return add(name, label, new ValueType.Flag(), false, help);
    }

    /** One of an enum's constants. */
    <E extends Enum<E>> Setting<E> choice(String name, String label, E defaultValue, String help) {
        return add(name, label, ValueType.Choice.of(defaultValue.getDeclaringClass()), defaultValue, help);
    }

    /** As above, with labels for the constants whose ids do not read as words. */
    <E extends Enum<E>> Setting<E> choice(
            String name, String label, E defaultValue, Map<E, String> labels, String help) {
        return add(
                name,
                label,
                ValueType.Choice.of(defaultValue.getDeclaringClass()).labelled(labels),
                defaultValue,
                help);
    }

    /** A value that is absent by default. */
    public <T> Setting<Optional<T>> optional(String name, String label, ValueType.Single<T> type, String help) {
        return add(name, label, new ValueType.Maybe<>(type), Optional.empty(), help);
    }

    /** An option that may be given any number of times. */
    public <T> Setting<List<T>> list(String name, String label, ValueType.Single<T> type, String help) {
        return add(name, label, new ValueType.Many<>(type), List.of(), help);
    }

    /** Gives the reason that is printed when one of these did nothing, as words that follow "it applies only". */
    public static void applyOnly(String where, Setting<?>... settings) {
        Stream.of(settings).forEach(setting -> setting.setScope(where));
    }

    /** Declares that at most one of these is set at a time. */
    static void alternatives(Setting<?>... settings) {
        for (Setting<?> setting : settings) {
            setting.setAlternatives(
                    Stream.of(settings).filter(other -> other != setting).toList());
        }
    }
}
