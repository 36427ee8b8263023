package org.glyphscope.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.freetype.installed.InstalledFonts;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.ValueType;

/** An installed font lies at another path on each machine, so a project also has its name, and finds it again by that. */
final class InstalledFontNames {
    /** The folders that Linux, macOS and Windows install fonts in, on whichever system the path is read. */
    private static final Pattern SYSTEM_FOLDER = Pattern.compile(
            "(?i)[/\\\\](share[/\\\\]fonts|\\.fonts|Library[/\\\\]Fonts|AssetsV2|Windows[/\\\\]Fonts)[/\\\\]");

    private final Supplier<InstalledFonts> installed;

    /** @param installed is asked only when a project has such a font, since that walks the font folders */
    InstalledFontNames(Supplier<InstalledFonts> installed) {
        this.installed = installed;
    }

    /** The name of each installed font that the settings give as a file. */
    Map<Path, String> in(Settings settings) {
        Map<Path, String> names = new LinkedHashMap<>();
        List<FontKey> keys = new ArrayList<>();
        settings.get(FontSettings.SOURCE).ifPresent(file -> keys.add(FontSettings.key(settings, file)));
        settings.get(FontSettings.FONT).ifPresent(file -> keys.add(FontSettings.key(settings, file)));
        settings.get(FontSettings.FALLBACK).forEach(file -> keys.add(FontKey.of(file)));
        for (FontKey key : keys) {
            if (isInSystemFolder(key.file())) {
                installed.get().all().stream()
                        .filter(font -> font.key().file().equals(key.file())
                                && font.key().faceIndex() == key.faceIndex())
                        .min(Comparator.comparing(
                                        (InstalledFont font) -> !font.key().equals(key))
                                .thenComparingInt(font -> font.key().axes().size()))
                        .ifPresent(font -> names.putIfAbsent(key.file(), font.name()));
            }
        }
        return names;
    }

    /**
     * The settings with each installed font that is not at its saved path in its place on this machine.
     *
     * @param names what {@link #in} gave when the project was saved; a version 1 project has none
     * @param notes hears of each font that is known only by its file's name
     * @throws BadInputException when a font that has a name is not installed
     */
    Settings relocated(Settings saved, Map<Path, String> names, Consumer<String> notes) {
        Settings settings = saved;
        for (Setting<Optional<Path>> setting : List.of(FontSettings.SOURCE, FontSettings.FONT)) {
            InstalledFont font = saved.get(setting)
                    .flatMap(file -> moved(file, names, notes))
                    .orElse(null);
            if (font != null) {
                settings = settings.with(setting, Optional.of(font.key().file()));
                settings = names.isEmpty() ? settings : atFace(settings, font.key(), saved);
            }
        }
        List<Path> fallbacks = saved.get(FontSettings.FALLBACK).stream()
                .map(file -> moved(file, names, notes)
                        .map(font -> font.key().equals(FontKey.of(font.key().file()))
                                ? font.key().file()
                                : Path.of(font.name()))
                        .orElse(file))
                .toList();
        return saved.has(FontSettings.FALLBACK) ? settings.with(FontSettings.FALLBACK, fallbacks) : settings;
    }

    /** The same font may be a member of a collection here, or a static file where it was a variable one. */
    private Settings atFace(Settings settings, FontKey found, Settings saved) {
        boolean variable = installed.get().all().stream()
                .anyMatch(font -> font.key().file().equals(found.file())
                        && !font.key().axes().isEmpty());
        List<FontSettings.AxisValue> axes =
                variable && !saved.get(FontSettings.AXIS).isEmpty()
                        ? saved.get(FontSettings.AXIS)
                        : FontSettings.AxisValue.of(found);
        Settings atFace = found.faceIndex() == 0
                ? settings.without(FontSettings.FACE)
                : settings.with(FontSettings.FACE, found.faceIndex());
        return axes.isEmpty() ? atFace.without(FontSettings.AXIS) : atFace.with(FontSettings.AXIS, axes);
    }

    private Optional<InstalledFont> moved(Path file, Map<Path, String> names, Consumer<String> notes) {
        if (ValueType.File.isFamily(file) || Files.exists(file)) {
            return Optional.empty();
        }
        String name = names.get(file);
        if (name != null) {
            return Optional.of(installed
                    .get()
                    .find(name)
                    .or(() -> withSameFileName(file))
                    .orElseThrow(() -> new BadInputException("the font " + name
                            + " is needed, which is not installed here: install it and open the project again.")));
        }
        Optional<InstalledFont> found = isInSystemFolder(file) ? withSameFileName(file) : Optional.empty();
        found.ifPresent(font -> notes.accept("The project's font " + file + " is not there, so the installed "
                + font.key().file() + " is used."));
        return found;
    }

    private Optional<InstalledFont> withSameFileName(Path file) {
        String wanted = String.valueOf(file.getFileName());
        return installed.get().all().stream()
                .filter(font ->
                        wanted.equalsIgnoreCase(String.valueOf(font.key().file().getFileName())))
                .min(Comparator.comparingInt(
                        font -> font.key().faceIndex() + font.key().axes().size()));
    }

    private static boolean isInSystemFolder(Path file) {
        return SYSTEM_FOLDER.matcher(file.toString()).find();
    }
}
