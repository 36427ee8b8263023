package org.glyphscope.settings;

import java.util.List;

/** Where settings are read from: {@link Settings}, or a stage's inputs, which note what is read. */
public interface SettingValues {
    /**
     * The value that was set, or else the default. Read it only where it can matter: an option that is never read is
     * reported as having done nothing.
     */
    <T> T get(Setting<T> setting);

    /** Whether the user set it, even to its default. */
    boolean has(Setting<?> setting);

    /** These values where they were set, and those of {@code fallback} elsewhere. */
    default SettingValues over(SettingValues fallback) {
        SettingValues own = this;
        return new SettingValues() {
            @Override
            public <T> T get(Setting<T> setting) {
                return own.has(setting) ? own.get(setting) : fallback.get(setting);
            }

            @Override
            public boolean has(Setting<?> setting) {
                return own.has(setting) || fallback.has(setting);
            }
        };
    }

    /** These values, with the defaults in place of some. Those are not read. */
    default SettingValues withDefaults(List<Setting<?>> hidden) {
        SettingValues own = this;
        return new SettingValues() {
            @Override
            public <T> T get(Setting<T> setting) {
                return hidden.contains(setting) ? setting.defaultValue() : own.get(setting);
            }

            @Override
            public boolean has(Setting<?> setting) {
                return !hidden.contains(setting) && own.has(setting);
            }
        };
    }
}
