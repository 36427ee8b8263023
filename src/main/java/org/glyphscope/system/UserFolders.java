package org.glyphscope.system;

import java.nio.file.Path;

/** Where Glyphscope keeps a user's own files. The system property {@code glyphscope.home} moves them all. */
public final class UserFolders {
    private UserFolders() {}

    /** The folder for what can be made again: unpacked native libraries, the bundled font, the list of installed fonts. */
    public static Path cache() {
        return folder("cache", "LOCALAPPDATA", "Library/Caches", "XDG_CACHE_HOME", ".cache");
    }

    /** The folder for what a user's projects may refer to, and cannot be made again: pasted screenshots. */
    public static Path data() {
        return folder("data", "APPDATA", "Library/Application Support", "XDG_DATA_HOME", ".local/share");
    }

    /** The folder for preferences. */
    public static Path config() {
        return folder("config", "APPDATA", "Library/Application Support", "XDG_CONFIG_HOME", ".config");
    }

    /** The folder that an environment variable names, or else {@code otherwise}. An empty variable counts as unset. */
    public static Path named(String variable, String otherwise) {
        String value = System.getenv(variable);
        return home(value == null || value.isEmpty() ? otherwise : value);
    }

    private static Path folder(String name, String windows, String macOs, String xdg, String xdgDefault) {
        String moved = System.getProperty("glyphscope.home");
        if (moved != null) {
            return Path.of(moved, name);
        }
        Path base =
                switch (OperatingSystem.CURRENT) {
                    case WINDOWS -> named(windows, "AppData");
                    case MACOS -> home(macOs);
                    case LINUX -> named(xdg, xdgDefault);
                };
        return base.resolve("glyphscope");
    }

    /** A path from the user's home folder, unless it is absolute. */
    public static Path home(String relativeOrAbsolute) {
        return Path.of(System.getProperty("user.home")).resolve(relativeOrAbsolute);
    }
}
