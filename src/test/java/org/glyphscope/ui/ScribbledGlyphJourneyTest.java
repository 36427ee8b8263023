package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.glyphscope.freetype.ScribbledFont;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScribbledGlyphJourneyTest extends WindowTest {
    @Test
    void aFieldPastTheLimitIsRefusedAndTheWindowGoesOn(@TempDir Path folder) throws IOException {
        open(ScribbledFont.save(4000, folder.resolve("tangled.ttf")));

        choose("#raster", "MSDF");
        assertThat(String.valueOf(window.workspace().noticeProperty().get())).contains("limit of 2,097,152 steps");

        choose("#raster", "Antialiased");
        assertNoError();
    }
}
