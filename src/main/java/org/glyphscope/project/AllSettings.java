package org.glyphscope.project;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.error.BadInputException;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.CompareSettings;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;

/** Every setting that there is, in the order of a project file and of a copied command. */
public final class AllSettings {
    private AllSettings() {}

    public static List<SettingGroup> groups() {
        return List.of(
                FontSettings.GROUP,
                TextSettings.GROUP,
                AtlasSettings.GROUP,
                CorrectionSettings.GROUP,
                PageSettings.GROUP,
                ExportSettings.GROUP,
                LayoutSettings.GROUP,
                DrawSettings.GROUP,
                CompareSettings.GROUP,
                CheckSettings.GROUP);
    }

    /** The members of every group. The source is in none. */
    public static List<Setting<?>> options() {
        return groups().stream().flatMap(group -> group.members().stream()).toList();
    }

    /** An option or the source, by its name in any letter case. */
    public static Setting<?> named(String name) {
        return Stream.concat(Stream.of(FontSettings.SOURCE), options().stream())
                .filter(setting -> setting.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("\"" + name + "\" is not a setting."));
    }

    /** The options that were set, each with the words that set it again. */
    public static Map<Setting<?>, List<String>> wordsOf(Settings settings) {
        Map<Setting<?>, List<String>> words = new LinkedHashMap<>();
        options().stream().filter(settings::has).forEach(setting -> words.put(setting, settings.wordsOf(setting)));
        return words;
    }
}
