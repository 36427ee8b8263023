package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleCommandTest {
    @Test
    void theWrittenExampleHasTheFaultsThatItWasDrawnWith(@TempDir Path folder) {
        assertThat(Run.of("--write-example", folder).succeeded()).contains("dialogue.fnt", "--game-screenshot");

        Run check = Run.of("check", folder.resolve("dialogue.fnt"), "--game-screenshot", folder.resolve("frame.png"));

        assertThat(check.out()).contains("1.5", "bleed", "Wave 17").doesNotContain("alpha-mismatch");
    }

    @Test
    void theManualIsWrittenWhereThePrintedPathSays() {
        assertThat(Path.of(Run.of("--manual").succeeded().strip())).content().contains("troubleshooting.html");
    }
}
