package org.glyphscope.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.settings.AtlasSettings;
import org.junit.jupiter.api.Test;

class WordingTest {
    private static final Path SOURCES = Path.of("src/main/java/org/glyphscope");

    /** The files that write only for a terminal, for a copied command or for a report's file. */
    private static final Pattern NOT_FOR_THE_WINDOW = Pattern.compile("(cli|project)/.*"
            + "|report/(CheckText|RenderText|MetricsTables|HtmlReport|HtmlPage).java"
            + "|ui/(InitialView|ViewCommand|kit/Toolkit).java"
            + "|settings/Setting.java|check/(NotChecked|Fix).java");

    /** Comments, the terminal's half of a wording, the scope of an unused option, and an option's help. */
    private static final Pattern NEVER_SHOWN = Pattern.compile(
            "/\\*.*?\\*/|Wording\\.aside\\([^)]*\\)|new Wording\\([^;]*?\",[^;]*?\"\\)|applyOnly\\([^;]*;|GROUP\\.\\w+\\(.*?\\);\\n",
            Pattern.DOTALL);

    private static final Pattern OPTION =
            Pattern.compile("\"[^\"\\n]*(?<![\\w-])--[a-z]{2}[^\\n]*|[A-Z)]\\.option\\(\\)");

    @Test
    void aSettingIsNamedForEachFrontEndAndOtherTextIsLeftAlone() {
        Wording wording = Wording.of("'--size' does not fit ", AtlasSettings.PAGE_SIZE.mention(), Wording.aside("--x"));

        assertThat(wording.plain()).isEqualTo("'--size' does not fit “Page size”");
        assertThat(wording.withOptions()).isEqualTo("'--size' does not fit --page-size (--x)");
    }

    @Test
    void noSentenceThatCanReachTheWindowHasAnOptionInIt() throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = SOURCES.relativize(file).toString().replace('\\', '/');
                if (!NOT_FOR_THE_WINDOW.matcher(name).matches()) {
                    String shown = NEVER_SHOWN.matcher(Files.readString(file)).replaceAll("");
                    OPTION.matcher(shown).results().forEach(match -> found.add(name + ": " + match.group()));
                }
            }
        }
        assertThat(found).as("Use Setting.mention() or Wording.aside()").isEmpty();
    }
}
