package org.glyphscope.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.glyphscope.work.OperatingSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShellCommandTest {
    private static final String AWKWARD = "it's $HOME `id` \"a\" \\ *;\n!b";

    private final Settings settings = Settings.DEFAULTS
            .with(FontSettings.BOLD, true)
            .with(FontSettings.ITALIC, false)
            .with(TextSettings.TEXT, Optional.of(AWKWARD))
            .withWords(DrawSettings.COLOR, List.of("f00"))
            .withWords(DrawSettings.OFFSET, List.of("-1,0.5"));

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRealShellReadsEveryWordBack() throws IOException {
        String command = ShellCommand.spell(List.of("render", "My Font.ttf"), settings, OperatingSystem.LINUX);

        Process shell = new ProcessBuilder("sh", "-c", "glyphscope() { printf '%s|' \"$@\"; }; " + command).start();

        assertThat(shell.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .isEqualTo("render|My Font.ttf|--bold|--text|" + AWKWARD + "|--color|#ff0000|--offset=-1,0.5|");
    }

    @Test
    void windowsGetsPowerShellsQuotes() {
        assertThat(ShellCommand.spell(List.of("render", "C:\\Fonts\\a.ttf"), settings, OperatingSystem.WINDOWS))
                .isEqualTo(
                        "glyphscope render C:\\Fonts\\a.ttf --bold --text 'it''s $HOME `id` \"a\" \\ *;\n!b' --color '#ff0000' '--offset=-1,0.5'");
    }
}
