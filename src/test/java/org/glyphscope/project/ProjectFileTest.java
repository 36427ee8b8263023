package org.glyphscope.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glyphscope.atlas.Padding;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.FontSize;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Setting;
import org.glyphscope.settings.SettingGroup;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFileTest {
    private static final Path VERSION_1 =
            Path.of("src/test/resources/version-1.glyphscope").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void aVersion1FileOpensWhole() {
        Settings settings = ProjectFile.read(VERSION_1);

        assertThat(settings.get(FontSettings.SOURCE)).contains(VERSION_1.resolveSibling("fonts/Title.ttf"));
        assertThat(settings.get(FontSettings.FALLBACK))
                .containsExactly(Path.of("src/test/common/Kana.otf").toAbsolutePath());
        assertThat(FontSettings.key(settings, VERSION_1).axes()).isEqualTo(Map.of("wght", 700.0));
        assertThat(FontSettings.size(settings)).isEqualTo(new FontSize.CellHeight(40));
        assertThat(settings.get(TextSettings.TEXT)).contains("Größe \"漢\"\n𩸽");
        assertThat(AtlasSettings.layout(settings).padding()).isEqualTo(new Padding(1, 2, 3, 4));
        assertThat(settings.get(DrawSettings.COLOR)).isEqualTo(0x80FFCC00);
        assertThat(AllSettings.wordsOf(settings)).hasSize(16);
    }

    @Test
    void savingGivesTheSameFileWithRelativePaths() throws IOException {
        Path copy = Files.copy(
                VERSION_1, Files.createDirectory(folder.resolve("game")).resolve("a.glyphscope"));
        Path saved = copy.resolveSibling("b.glyphscope");

        ProjectFile.write(ProjectFile.read(copy), saved, List.of());

        assertThat(saved).usingCharset(StandardCharsets.UTF_8).hasContent(Files.readString(VERSION_1));
    }

    @Test
    void aListIsReadWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("lists.glyphscope"), """
                {"glyphscope": 1, "charset": ["ascii", "kana"], "padding": [1, 2, 3, 4], "text": "a", "text-file": []}
                """);

        Settings settings = ProjectFile.read(file);

        assertThat(settings.get(AtlasSettings.CHARSET)).contains("ascii,kana");
        assertThat(settings.get(AtlasSettings.PADDING)).isEqualTo(new Padding(1, 2, 3, 4));
        assertThat(settings.has(TextSettings.TEXT_FILE)).isFalse();
    }

    @Test
    void everyDefaultSurvivesBeingSpelled() {
        for (SettingGroup group : AllSettings.groups()) {
            group.members().forEach(ProjectFileTest::assertDefaultSurvives);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"glyphscope": 3, "warp": 9}                    | update Glyphscope
            {"size": 12}                                    | not a Glyphscope project
            {"glyphscope": 1, "sise": 12}                   | "sise" is not a setting
            {"glyphscope": 1, "size": 0}                    | --size: '0' is not a number from 1 to 2048
            {"glyphscope": 1, "size": {}}                   | must be text, a number or a list
            {"glyphscope": 1, "size": 9, "cell-height": 9}  | not both
            {"glyphscope": 1, "size": [9, 10]}              | one value, not a list
            {"glyphscope": 1,                               | not valid JSON at line 1
            """)
    void aBadProjectIsRefusedWithItsCause(String json, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.glyphscope"), json);

        assertThatThrownBy(() -> ProjectFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private static <T> void assertDefaultSurvives(Setting<T> setting) {
        assertThat(Settings.DEFAULTS.with(setting, setting.defaultValue()).get(setting))
                .as(setting.name())
                .isEqualTo(setting.defaultValue());
    }
}
