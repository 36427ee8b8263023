package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest {
    @ParameterizedTest
    @ValueSource(strings = {"metrics", "atlas", "render", "check", "screenshot", "string-texture", "bench"})
    void everyCommandIsListedAndItsExamplesUseItsOwnOptions(String command) {
        String[] help = Run.of(command, "--help").succeeded().split("Examples:", -1);

        assertThat(Run.of("--help").succeeded()).contains("\n  " + command + " ");
        assertThat(help[1]).contains("glyphscope " + command);
        assertThat(Pattern.compile("--[a-z-]+").matcher(help[1]).results().map(MatchResult::group))
                .allSatisfy(option -> assertThat(help[0]).contains(option));
    }

    @Test
    void aMistypedCommandIsBadUsage() {
        assertThat(Run.of("metrcs", "font.ttf").refused()).contains("glyphscope --help");
    }
}
