package org.glyphscope.freetype;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.BdfFont;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Rasterizer;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.system.Natives;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontEngineTest {
    @TempDir
    Path folder;

    @Test
    void describesAFont() {
        Font font = TestEngine.open(TestFonts.SANS);
        FontInfo info = font.info();

        assertThat(info.name()).isEqualTo("DejaVu Sans Book");
        assertThat(info.unitsPerEm()).isEqualTo(2048);
        assertThat(info.kerningTables()).containsExactly("GPOS", "kern");
        assertThat(info.verticals())
                .contains(new FontInfo.Verticals("hhea", 1901, 483, 0), new FontInfo.Verticals("win", 1901, 483, 0));
        assertThat(List.of(info.xHeight(), info.capHeight())).containsExactly(1120, 1493);
        assertThat(font.glyphNames()[font.glyphIndex('&')]).isEqualTo("ampersand");
        assertThat(font.codePoints()).isSorted().contains('A').doesNotContain('漢');
    }

    @Test
    void aFontWithoutNamesGoesByItsFileName() throws IOException {
        Path file = new EditedFont(TestFonts.SANS)
                .with("name", EditedFont.u16(0, 0, 6))
                .save(folder.resolve("subset.ttf"));

        assertThat(TestEngine.open(file).info().name()).isEqualTo("subset.ttf");
    }

    @Test
    void opensEachMemberOfACollection() throws IOException {
        Path file = new EditedFont(TestFonts.SANS).saveWith(new EditedFont(TestFonts.MONO), folder.resolve("two.ttc"));

        FontInfo second = TestEngine.ENGINE.open(new FontKey(file, 1, Map.of())).info();

        assertThat(second.family()).isEqualTo("DejaVu Sans Mono");
        assertThat(second.faces()).containsExactly("DejaVu Sans Book", "DejaVu Sans Mono Book");
        assertThatThrownBy(() -> TestEngine.ENGINE.open(new FontKey(file, 2, Map.of())))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("has 2 faces");
    }

    @Test
    void aWoffGivesThePixelsAndKerningOfTheFontInside() throws IOException {
        ScaledFont woff = TestEngine.gray(new EditedFont(TestFonts.SANS).saveAsWoff(folder.resolve("a.woff")), 32);

        assertThat(woff.glyph(77).buffer())
                .isEqualTo(TestEngine.gray(TestFonts.SANS, 32).glyph(77).buffer());
        assertThat(woff.kerning(new int[] {'A', 'V'}, Job.unwatched()).amount('A', 'V'))
                .isNegative();
    }

    @Test
    void translatesALegacyEncoding() throws IOException {
        Path file = new BdfFont().glyph(0xC1, 1, 0, 2, "80").save(folder.resolve("koi.bdf"), "KOI8", "R");

        assertThat(TestEngine.open(file).codePoints()).containsExactly(0x0430);
    }

    @ParameterizedTest
    @CsvSource({
        "'', is empty",
        "wOF2 and so on, damaged or cut short",
        "Dear diary, is not a font",
        "OTTO, damaged or cut short"
    })
    void saysWhyAFileDoesNotOpen(String content, String reason) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.ttf"), content);

        assertThatThrownBy(() -> TestEngine.open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void refusesAFontThatHasLostItsEnd() throws IOException {
        byte[] whole = Files.readAllBytes(TestFonts.SANS);
        Path file = Files.write(folder.resolve("cut.ttf"), Arrays.copyOf(whole, whole.length - 500));

        assertThatThrownBy(() -> TestEngine.open(file)).hasMessageContaining("cut short");
    }

    @Test
    void refusesAnAxisThatTheFontLacks() {
        assertThatThrownBy(() -> TestEngine.ENGINE.open(new FontKey(TestFonts.SANS, 0, Map.of("wght", 700.0))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not a variable font");
    }

    @Test
    void oneBrokenGlyphLeavesTheOthersAlone() throws IOException {
        EditedFont font = new EditedFont(TestFonts.SANS);
        font.table("glyf").putShort(font.table("loca").getInt(4 * 77), Short.MAX_VALUE);

        List<GlyphBitmap> glyphs = TestEngine.gray(font.save(folder.resolve("a.ttf")), 32)
                .glyphs(new int[] {76, 77, 78, 99_999}, Job.unwatched());

        assertThat(glyphs).extracting(GlyphBitmap::isEmpty).containsExactly(false, true, false, true);
        assertThat(glyphs.get(1).failure()).isEqualTo("invalid outline");
    }

    @Test
    void aGlyphOutOfAllProportionIsRefusedBeforeItIsDrawn() throws IOException {
        EditedFont font = new EditedFont(TestFonts.SANS);
        font.table("head").putShort(18, (short) 16);

        assertThat(TestEngine.gray(font.save(folder.resolve("a.ttf")), 128)
                        .glyph(36)
                        .failure())
                .startsWith("its bitmap would be");
    }

    @Test
    void anOpenFontOutlivesItsFileAndAReopenedOneFollowsIt() throws IOException {
        Path file = Files.copy(TestFonts.SANS, folder.resolve("work.ttf"));
        Font before = TestEngine.open(file);
        Files.write(file, Files.readAllBytes(TestFonts.MONO));

        assertThat(before.scaled(Rendering.gray(32)).glyph(77).metrics().cellIncX())
                .isEqualTo(9);
        assertThat(TestEngine.open(file).info().family()).isEqualTo("DejaVu Sans Mono");
    }

    @Test
    void manyGlyphsComeInOrderAndEqualToSingleOnes() {
        ScaledFont font = TestEngine.gray(TestFonts.SANS, 20);
        int[] indices = IntStream.range(0, 3000).map(i -> 2999 - i).toArray();

        List<GlyphBitmap> glyphs = font.glyphs(indices, Job.unwatched());

        assertThat(glyphs.stream().mapToInt(GlyphBitmap::glyphIndex).toArray()).isEqualTo(indices);
        assertThat(glyphs.get(2999 - 77).buffer()).isEqualTo(font.glyph(77).buffer());
    }

    @Test
    void aSmallRequestPassesALongOneWhichCanBeCancelled() {
        ScaledFont font = TestEngine.gray(TestFonts.CJK, 24);
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        Job job = new Job((_, _, _) -> started.complete(true));
        int[] many = IntStream.range(0, 500_000).map(i -> i % 20_000).toArray();
        CompletableFuture<?> longRun = CompletableFuture.runAsync(() -> font.glyphs(many, job));
        started.join();

        assertThat(font.glyph(5000).isEmpty()).isFalse();
        assertThat(longRun).isNotDone();
        job.cancel();
        assertThatThrownBy(() -> Parallel.join(longRun)).isInstanceOf(CancellationException.class);
    }

    @Test
    void closingFreesEveryHandle() {
        int before = Natives.liveHandles();
        FontEngine engine = new FontEngine();
        Font font = engine.open(FontKey.of(TestFonts.SANS));
        font.scaled(Rendering.gray(16).withRasterizer(Rasterizer.GDI)).kerning(new int[] {'A', 'V'}, Job.unwatched());
        assertThat(Natives.liveHandles()).isGreaterThan(before);

        engine.close();
        engine.close();

        assertThat(Natives.liveHandles()).isEqualTo(before);
        assertThatThrownBy(font::glyphNames).isInstanceOf(CancellationException.class);
    }

    @Test
    @SystemTest
    void anAxisSetToAThenBThenAGivesAsPixelsTwice() {
        Path inter = TestFonts.installed("Inter.var.ttf");
        List<byte[]> pixels = Stream.of(300.0, 800.0, 300.0)
                .map(weight -> TestEngine.ENGINE.open(new FontKey(inter, 0, Map.of("wght", weight))))
                .map(font -> font.scaled(Rendering.gray(32))
                        .glyph(font.glyphIndex('g'))
                        .buffer())
                .toList();

        assertThat(pixels.get(0)).isEqualTo(pixels.get(2)).isNotEqualTo(pixels.get(1));
        assertThat(TestEngine.open(inter).info().instances())
                .extracting(FontInfo.Instance::name)
                .contains("Bold");
        assertThat(TestEngine.ENGINE
                        .open(new FontKey(inter, 0, Map.of("wght", 700.0)))
                        .info()
                        .name())
                .isEqualTo("Inter Bold");
        assertThatThrownBy(() -> TestEngine.ENGINE.open(new FontKey(inter, 0, Map.of("wght", 5000.0))))
                .hasMessageContaining("runs from 100 to 900");
    }

    @Test
    @SystemTest
    void theSystemsFreeTypeDoesNotStandInForOurs() throws IOException {
        List<String> metrics = List.of(
                "metrics",
                TestFonts.SANS.toString(),
                "--size",
                "13",
                "--hinting",
                "light",
                "--charset",
                "latin1",
                "--buffer",
                "--json");
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dglyphscope.home=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                "org.glyphscope.Main"));
        command.addAll(metrics);
        ProcessBuilder child = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        // Preloading makes a library's symbols global, as the window's toolkit does.
        child.environment().put("LD_PRELOAD", "libfreetype.so.6");

        try (InputStream out = child.start().getInputStream()) {
            assertThat(new String(out.readAllBytes(), StandardCharsets.UTF_8))
                    .isEqualTo(Run.of(metrics.toArray()).succeeded());
        }
    }

    @Test
    @SystemTest
    void terminusTakesItsNearestStrike() {
        Font terminus = TestEngine.open(TestFonts.installed("terminus-normal.otb"));
        ScaledFont scaled = terminus.scaled(Rendering.gray(30.5));

        assertThat(terminus.info().strikes()).contains(12, 16, 32);
        assertThat(scaled.line().height()).isEqualTo(32);
        assertThat(scaled.glyph(terminus.glyphIndex('A')).metrics().cellIncX()).isEqualTo(16);
    }
}
