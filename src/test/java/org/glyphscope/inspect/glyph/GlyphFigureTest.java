package org.glyphscope.inspect.glyph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.BdfFont;
import org.glyphscope.TestFonts;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.glyphscope.job.Job;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.stage.Inspector;
import org.glyphscope.subject.GlyphId;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlyphFigureTest {
    private static final Settings SANS = Settings.DEFAULTS.with(FontSettings.SOURCE, Optional.of(TestFonts.SANS));
    private static final Inspector INSPECTOR = new Inspector();

    @AfterAll
    static void close() {
        INSPECTOR.close();
    }

    @Test
    void neighboursStandWhereTheSampleKernsThem() {
        Inspection inspection = inspect(SANS.with(TextSettings.TEXT, Optional.of("AV")));

        GlyphFigure.Neighbors neighbors = figure(inspection, 'A').neighbors().orElseThrow();

        // A advances 22, the pair kerns by -2, and V's ink starts at its pen and is 23 tall.
        assertThat(neighbors.kerning()).isEqualTo(-2);
        assertThat(neighbors.stamps()).extracting(Stamp::x, Stamp::y).containsExactly(tuple(20, -23));
        assertThat(figure(inspection, 'B').neighbors()).isEmpty();
    }

    @Test
    void onlyGdiHasInkToShowAsClipped() {
        GlyphFigure clipped = figure(inspect(SANS.with(FontSettings.RASTERIZER, Rasterizer.GDI)), 'Ẳ');

        assertThat(clipped.ink().y()).isEqualTo(-30);
        assertThat(clipped.whole().orElseThrow().y()).isEqualTo(-34);
        assertThat(figure(inspect(SANS), 'Ẳ').whole()).isEmpty();
    }

    @Test
    void texelsBetweenPixelsMoveThePenAndKeepTheGrid(@TempDir Path folder) throws IOException {
        Path descriptor = Files.writeString(folder.resolve("a.fnt"), """
                info face="A" size=8
                common lineHeight=10 base=8 scaleW=8 scaleH=8 pages=1
                page id=0 file="a.png"
                char id=65 x=0.5 y=0 width=3 height=4 xoffset=1.25 yoffset=4 xadvance=6 page=0
                """);
        Files.write(folder.resolve("a.png"), Png.encode(Pixels.filled(8, 8, 0x80FFFFFF)));

        GlyphFigure figure = figure(inspect(SANS.with(FontSettings.SOURCE, Optional.of(descriptor))), 'A');

        assertThat(figure.ink().x() - figure.penX()).isEqualTo(1.25 - 0.5);
        assertThat(figure.bitmap().width()).isEqualTo(4);
        assertThat(figure.fitted().contours()).isEmpty();
    }

    @Test
    void subpixelTextCutFromBlackKeepsDarkFringesThatGrayLacks() {
        List<Stamp> tiles = RasterSheets.fringes(inspect(SANS), GlyphId.ofCharacter('o'))
                .orElseThrow()
                .stamps();
        int background = Argb.red(tiles.getLast().image().argb(0, 0));

        assertThat(leastRed(tiles.get(5))).isLessThan(background / 2);
        assertThat(leastRed(tiles.get(4))).isEqualTo(background);
        assertThat(leastRed(tiles.get(7))).isEqualTo(background);
    }

    @Test
    void sheetsShowWhatTheFontCanMake(@TempDir Path folder) throws IOException {
        Path bdf = new BdfFont().glyph('A', 3, 1, 5, "40", "A0").save(folder.resolve("tiny.bdf"));
        Inspection bitmap = inspect(SANS.with(FontSettings.SOURCE, Optional.of(bdf)));
        GlyphId a = GlyphId.ofCharacter('A');

        assertThat(titles(RasterSheets.rasters(inspect(SANS), a)))
                .containsExactly("gray", "mono", "gray2", "gray4", "gray8", "lcd", "sdf", "msdf", "mtsdf");
        assertThat(titles(RasterSheets.rasters(bitmap, a))).doesNotContain("sdf");
        assertThat(titles(inspect(SANS).get(Waterfall.SHEET)))
                .startsWith("8 px")
                .endsWith("32 px");
        assertThat(titles(bitmap.get(Waterfall.SHEET))).containsExactly("8 px");
    }

    @Test
    void theWaterfallWrapsALongLineAndLeavesOutNoLetter() {
        Settings settings = SANS.with(
                TextSettings.TEXT, Optional.of("Hamburgefonstiv ".repeat(5).strip()));

        GlyphSheet sheet = inspect(settings).get(Waterfall.SHEET).orElseThrow();

        assertThat(sheet.stamps().stream().filter(stamp -> !stamp.area().isEmpty()))
                .hasSize(75 * sheet.captions().size());
        assertThat((double) sheet.extent().width() / sheet.extent().height()).isBetween(1.3, 2.2);
    }

    @Test
    void aBufferIsSpelledAsHexAndAsC() {
        byte[] rows = {0x40, 0, 0, 0, (byte) 0xA0, 0, 0, 0};
        BufferText text = new BufferText(
                new GlyphBitmap(1, new GlyphMetrics(3, 2, 0, 2, 4), 4, BitmapFormat.MONO, 3, 2, rows, null));

        assertThat(text.hex()).isEqualTo("40 00 00 00\na0 00 00 00\n");
        assertThat(text.cArray(GlyphId.ofCharacter('A'))).endsWith("""
                static const unsigned char glyph_u0041[] = {
                    0x40, 0x00, 0x00, 0x00,
                    0xa0, 0x00, 0x00, 0x00,
                };
                """);
        assertThat(text.describe(2, 1)).isEqualTo("value 1, byte 4 = 10[1]00000");
    }

    private static Inspection inspect(Settings settings) {
        return INSPECTOR.inspect(settings, Job.unwatched());
    }

    private static GlyphFigure figure(Inspection inspection, int codePoint) {
        return GlyphFigure.of(inspection, GlyphId.ofCharacter(codePoint), true).orElseThrow();
    }

    private static List<String> titles(Optional<GlyphSheet> sheet) {
        return sheet.orElseThrow().captions().stream()
                .map(GlyphSheet.Caption::title)
                .toList();
    }

    private static int leastRed(Stamp tile) {
        Pixels image = tile.image();
        return IntStream.range(0, image.width() * image.height())
                .map(i -> Argb.red(image.argb(i % image.width(), i / image.width())))
                .min()
                .orElseThrow();
    }
}
