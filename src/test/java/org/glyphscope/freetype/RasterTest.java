package org.glyphscope.freetype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.glyphscope.BdfFont;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontSize;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.Hinting;
import org.glyphscope.font.LineMetrics;
import org.glyphscope.font.Outline;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.Style;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RasterTest {
    private static final Font SANS = TestEngine.open(TestFonts.SANS);
    private static final Rendering GRAY = Rendering.gray(32);
    private static final Rendering GDI = GRAY.withRasterizer(Rasterizer.GDI);

    @Test
    void theDescenderOfJStartsLeftOfThePen() {
        ScaledFont font = SANS.scaled(GRAY);
        GlyphMetrics j = glyph(GRAY, 'j').metrics();

        assertThat(font.line()).isEqualTo(new LineMetrics(30, 8, 6, 0, 16, 90));
        assertThat(j).isEqualTo(new GlyphMetrics(7, 31, -1, 24, 9));
        assertThat(j.topIn(font.line())).isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource(Raster.Coverage.class)
    void aSpaceHasNoBufferAndGdiReportsItOneByOne(Raster raster) {
        assertThat(glyph(GDI.withRaster(raster), ' ').metrics()).isEqualTo(new GlyphMetrics(1, 1, 0, 0, 10));
        assertThat(glyph(GDI.withRaster(raster), ' ').buffer()).isEmpty();
        assertThat(glyph(GRAY.withRaster(raster), ' ').metrics()).isEqualTo(new GlyphMetrics(0, 0, 0, 0, 10));
    }

    @Test
    void aCharacterBeyondTheBasicPlaneIsOneGlyph() {
        int doubleStruckA = 0x1D538;

        assertThat(SANS.glyphIndex(doubleStruckA)).isNotIn(0, SANS.glyphIndex(doubleStruckA & 0xFFFF));
        assertThat(glyph(GDI, doubleStruckA).isEmpty()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"31, 4", "32, 4", "33, 8", "64, 8", "65, 12"})
    void aMonoRowIsAWholeNumberOfWordsAndNoMore(int width, int pitch) {
        // An em dash is one em wide less its side bearings, so some size gives it each width.
        for (Rasterizer rasterizer : Rasterizer.values()) {
            GlyphBitmap dash = IntStream.rangeClosed(width, width + 12)
                    .mapToObj(size -> glyph(
                            Rendering.gray(size).withRasterizer(rasterizer).withRaster(Raster.Coverage.MONO), '—'))
                    .filter(glyph -> glyph.width() == width)
                    .findFirst()
                    .orElseThrow();
            BigInteger firstRow = new BigInteger(1, dash.buffer(), 0, pitch);

            assertThat(dash.buffer()).hasSize(pitch * dash.height());
            assertThat(firstRow.toString(2)).isEqualTo("1".repeat(width) + "0".repeat(8 * pitch - width));
            assertThat(dash.texels().argb(width - 1, 0)).isEqualTo(Argb.WHITE);
        }
    }

    @ParameterizedTest
    @CsvSource({"GRAY2, 4", "GRAY4, 16", "GRAY8, 64", "GRAY, 255"})
    void grayLevelsRunToTheirFullValueAndAreRescaledForATexture(Raster.Coverage raster, int full) {
        for (Rasterizer rasterizer : Rasterizer.values()) {
            GlyphBitmap o = glyph(GRAY.withRasterizer(rasterizer).withRaster(raster), 'O');

            assertThat(IntStream.range(0, o.buffer().length)
                            .map(i -> o.buffer()[i] & 0xFF)
                            .max())
                    .hasValue(full);
            assertThat(o.texels().inkBounds(254).isEmpty()).isFalse();
            assertThat(o.pitch() % 4).isZero();
        }
    }

    @Test
    void lcdEdgesAreColouredInOppositeWaysOnAStemsTwoSides() {
        GlyphBitmap l = glyph(GRAY.withRaster(new Raster.Lcd()).withHinting(Hinting.NONE), 'l');
        int y = l.height() / 2;
        int[] blueOverRed = IntStream.range(0, l.width())
                .map(x -> l.value(x, y, 2) - l.value(x, y, 0))
                .filter(d -> d != 0)
                .toArray();

        assertThat(blueOverRed[0]).isPositive();
        assertThat(blueOverRed[blueOverRed.length - 1]).isNegative();
    }

    @Test
    void gdiCutsInkAboveTheCellAndFreeTypeKeepsIt() {
        ScaledFont gdi = SANS.scaled(GDI);
        int stacked = SANS.glyphIndex('Ẳ');
        GlyphBitmap cut = gdi.glyph(stacked);
        GlyphBitmap whole = gdi.unclipped(stacked);
        int lost = whole.height() - cut.height();

        assertThat(cut.metrics().originY()).isEqualTo(30);
        assertThat(glyph(GRAY, 'Ẳ').metrics().originY()).isGreaterThan(30);
        assertThat(lost).isPositive();
        assertThat(whole.texels()
                        .crop(new Rect(0, lost, cut.width(), cut.height()))
                        .data())
                .isEqualTo(cut.texels().data());
    }

    @Test
    void gdiTakesItsLineFromVdmxWhenTheFontHasOne(@TempDir Path folder) throws IOException {
        byte[] vdmx = EditedFont.u16(1, 1, 1, 0x0101, 0x0101, 12, 2, 0x0C0D, 12, 13, -4, 13, 15, -5);
        Font font = TestEngine.open(
                new EditedFont(TestFonts.SANS).with("VDMX", vdmx).save(folder.resolve("vdmx.ttf")));

        assertThat(font.scaled(GDI.withSize(new FontSize.Em(13))).line())
                .extracting("ascent", "descent", "internalLeading")
                .containsExactly(15, 5, 7);
        assertThat(font.scaled(GDI.withSize(new FontSize.CellHeight(19))).emPixels())
                .isEqualTo(12);
        assertThat(font.scaled(GDI.withSize(new FontSize.CellHeight(19))).line().height())
                .isEqualTo(17);
        assertThat(font.scaled(GDI.withSize(new FontSize.CellHeight(40))).line().height())
                .isEqualTo(40);
    }

    @ParameterizedTest
    @EnumSource(Rasterizer.class)
    void theThreeKindsOfSizeAgree(Rasterizer rasterizer) {
        Rendering rendering = GRAY.withRasterizer(rasterizer);
        ScaledFont byCell = SANS.scaled(rendering.withSize(new FontSize.CellHeight(37)));

        assertThat(SANS.scaled(rendering.withSize(new FontSize.Points(24, 96))).emPixels())
                .isEqualTo(32);
        assertThat(byCell.emPixels()).isEqualTo(32);
        assertThat(byCell.line().height()).isEqualTo(37);
    }

    @Test
    void hintingMovesTheOutlineOntoTheGrid() {
        ScaledFont font = SANS.scaled(Rendering.gray(13));
        int h = SANS.glyphIndex('H');

        // The capitals are 1493 units tall, of 2048.
        assertThat(top(font.outline(h, false))).isCloseTo(1493 * 13 / 2048.0, within(1 / 64.0));
        assertThat(top(font.outline(h, true))).isEqualTo(9);
    }

    @ParameterizedTest
    @EnumSource(Rasterizer.class)
    void syntheticBoldAddsInkAndAdvanceAndItalicLeans(Rasterizer rasterizer) {
        Rendering plain = GRAY.withRasterizer(rasterizer);
        GlyphMetrics upright = glyph(plain, 'l').metrics();
        GlyphMetrics bold =
                glyph(plain.withStyle(new Style(true, false, 0)), 'l').metrics();
        GlyphMetrics italic =
                glyph(plain.withStyle(new Style(false, true, 0)), 'l').metrics();

        assertThat(bold.cellIncX()).isEqualTo(upright.cellIncX() + 1);
        assertThat(bold.blackBoxX()).isGreaterThan(upright.blackBoxX());
        assertThat(italic.blackBoxX() - upright.blackBoxX()).isBetween(4, 6);
        assertThat(italic.cellIncX()).isEqualTo(upright.cellIncX());
    }

    @Test
    void anEdgeSurroundsAnUnchangedFill() {
        GlyphBitmap plain = glyph(GRAY, 'H');
        GlyphBitmap edged = glyph(GRAY.withStyle(new Style(false, false, 2)), 'H');
        GlyphMetrics box = plain.metrics();

        assertThat(edged.metrics())
                .isEqualTo(new GlyphMetrics(
                        box.blackBoxX() + 4,
                        box.blackBoxY() + 4,
                        box.originX() - 2,
                        box.originY() + 2,
                        box.cellIncX()));
        for (int x = 0; x < plain.width(); x++) {
            assertThat(edged.value(x + 2, 7, 0)).isEqualTo(plain.value(x, 5, 0));
        }
        assertThat(edged.texels().argb(1, 7)).isEqualTo(Argb.BLACK);
    }

    @Test
    void aBitmapFontGivesItsOwnPixelsAtAnySize(@TempDir Path folder) throws IOException {
        // The last row has a stray bit beyond the glyph's three columns.
        Font font = TestEngine.open(
                new BdfFont().glyph('A', 3, 1, 5, "40", "A0", "E1").save(folder.resolve("tiny.bdf")));
        ScaledFont mono = font.scaled(GRAY.withRaster(Raster.Coverage.MONO));
        GlyphBitmap a = mono.glyph(font.glyphIndex('A'));
        GlyphBitmap edged =
                font.scaled(GRAY.withStyle(new Style(false, false, 1))).glyph(a.glyphIndex());

        assertThat(font.info().strikes()).containsExactly(8);
        assertThat(mono.emPixels()).isEqualTo(8);
        assertThat(mono.line().height()).isEqualTo(8);
        assertThat(a.metrics()).isEqualTo(new GlyphMetrics(3, 3, 1, 3, 5));
        assertThat(HexFormat.of().formatHex(a.buffer())).isEqualTo("40000000a0000000e0000000");
        assertThat(font.scaled(GRAY.withRaster(Raster.Coverage.GRAY4))
                        .glyph(a.glyphIndex())
                        .buffer())
                .startsWith(0, 16, 0, 0, 16, 0, 16, 0);
        assertThat(edged.metrics()).isEqualTo(new GlyphMetrics(5, 5, 0, 4, 5));
        assertThat(edged.texels().argb(2, 2)).isEqualTo(Argb.BLACK);
    }

    private static GlyphBitmap glyph(Rendering rendering, int codePoint) {
        return SANS.scaled(rendering).glyph(SANS.glyphIndex(codePoint));
    }

    private static double top(Outline outline) {
        return outline.contours().getFirst().stream()
                .mapToDouble(segment -> segment.end().y())
                .max()
                .orElseThrow();
    }
}
