package org.glyphscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.glyphscope.TestFonts;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreenshotCommandTest {
    @TempDir
    Path folder;

    @Test
    void aProcessWithNoDisplayPicturesTheWholeWindowInSilence() throws IOException, InterruptedException {
        Path file = folder.resolve("window.png");

        Process process = Run.inOwnJvm(List.of(), "screenshot", TestFonts.SANS, "-o", file, "--view", "atlas");

        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
        assertThat(ImageFile.read(file).pixels().bounds()).isEqualTo(new Rect(0, 0, 1440, 900));
    }

    @Test
    void theThemeAndTheMagnificationShow() {
        Path file = folder.resolve("dark.png");

        Run.of("screenshot", TestFonts.SANS, "-o", file, "--window", "960x640", "--magnify", "2", "--theme", "dark")
                .succeeded();

        Pixels picture = ImageFile.read(file).pixels();
        assertThat(picture.bounds()).isEqualTo(new Rect(0, 0, 1920, 1280));
        assertThat(Argb.green(picture.argb(1000, 10))).isLessThan(64);
    }

    @Test
    void whatCannotBeShownIsRefused() {
        Path file = folder.resolve("x.png");

        assertThat(Run.of("screenshot", TestFonts.SANS, "-o", file, "--window", "100x100")
                        .refused())
                .contains("960x640");
        assertThat(Run.of("screenshot", TestFonts.SANS, "-o", file, "--tab", "nope")
                        .refused())
                .contains("no tab 'nope'");
        assertThat(Run.of("screenshot", TestFonts.SANS, "-o", file, "--select", "漢")
                        .refused())
                .contains("U+6F22");
        assertThat(file).doesNotExist();
    }
}
