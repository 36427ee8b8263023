package org.glyphscope.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.glyphscope.work.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTextTest {
    @TempDir
    Path folder;

    @Test
    void jsonGivesItsValuesWithEscapesRead() throws IOException {
        assertThat(read(
                        "ja.JSON",
                        "{\"menu\": {\"start\": \"\\u958b\\u59cb\", \"fish\": [\"\\ud867\\ude3d\", 7]}, // note\n}"))
                .isEqualTo("開始\n𩸽\n7");
    }

    @Test
    void propertiesGiveTheirValuesWithEscapesRead() throws IOException {
        assertThat(read("de.properties", "# comment\r\nsize = Gr\\u00f6\\u00dfe\r\n"))
                .isEqualTo("Größe");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkNamesTheEncoding(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("text.txt"), "\uFEFF漢\r\n字\r\n", Charset.forName(encoding));

        assertThat(GameText.read(file, StandardCharsets.UTF_8)).isEqualTo("漢\n字");
    }

    @Test
    void aLegacyEncodingMustBeNamed() throws IOException {
        Charset shiftJis = Charset.forName("Shift_JIS");
        Path file = Files.writeString(folder.resolve("text.txt"), "漢字", shiftJis);

        assertThat(GameText.read(file, shiftJis)).isEqualTo("漢字");
        assertThatThrownBy(() -> GameText.read(file, StandardCharsets.UTF_8)).hasMessageContaining("--encoding");
    }

    @Test
    void brokenJsonNamesItsLine() {
        assertThatThrownBy(() -> read("a.json", "{\n\"a\": ]"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("line 2");
    }

    private String read(String name, String content) throws IOException {
        return GameText.read(Files.writeString(folder.resolve(name), content), StandardCharsets.UTF_8);
    }
}
