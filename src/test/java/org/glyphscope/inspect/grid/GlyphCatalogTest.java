package org.glyphscope.inspect.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.image.PictureFile;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Inspector;
import org.glyphscope.subject.GlyphId;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlyphCatalogTest {
    private final Inspector inspector = new Inspector();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        inspector.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 24, 32})
    void anAtlasGlyphFillsAsMuchOfItsCellAtAnyDisplayScale(int size) {
        Path file = folder.resolve("ui.fnt");
        Run.of("atlas", TestFonts.SANS, "-o", file, "--size", size).succeeded();
        GlyphCatalog catalog = inspect(Settings.DEFAULTS.with(FontSettings.SOURCE, Optional.of(file)))
                .get(GlyphCatalog.STAGE);

        for (int cell : new int[] {46, 69, 92}) {
            Thumbnail capital = thumbnail(catalog, 'H', cell);

            assertThat(capital.image().height() * capital.zoom() / cell)
                    .as("in %d px", cell)
                    .isBetween(0.3, 0.52);
        }
    }

    @Test
    void aPictureIsListedAndFoundAsItsCharacter() {
        Path coin = folder.resolve("coin.png");
        PictureFile.write(Pixels.filled(16, 16, 0xFFFFC000), coin, List.of());
        Settings plain = Settings.DEFAULTS.with(FontSettings.SOURCE, Optional.of(TestFonts.SANS));
        int glyphs = inspect(plain).get(GlyphCatalog.STAGE).glyphCount();
        Inspection pictured = inspect(plain.withWords(FontSettings.IMAGE, List.of("U+E000=" + coin)));

        GlyphCatalog catalog = pictured.get(GlyphCatalog.STAGE);

        assertThat(catalog.glyphCount()).isEqualTo(glyphs + 1);
        assertThat(GlyphCatalog.search(pictured, new GlyphCatalog.Query("e000", null))
                        .positions())
                .containsExactly(catalog.positionOf(GlyphId.ofCharacter(0xE000)));
        assertThat(thumbnail(catalog, 0xE000, 46).image().argb(5, 5)).isEqualTo(0xFFFFC000);
    }

    private Inspection inspect(Settings settings) {
        return inspector.inspect(settings, Job.unwatched());
    }

    private static Thumbnail thumbnail(GlyphCatalog catalog, int codePoint, int cell) {
        return catalog.thumbnails(new int[] {catalog.positionOf(GlyphId.ofCharacter(codePoint))}, cell, Job.unwatched())
                .getFirst();
    }
}
