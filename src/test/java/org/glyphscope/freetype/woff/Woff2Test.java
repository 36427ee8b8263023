package org.glyphscope.freetype.woff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Font;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.freetype.EditedFont;
import org.glyphscope.io.BundledFile;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Woff2Test {
    @TempDir
    Path folder;

    @Test
    void theTransformedTablesGiveTheGlyphsOfTheFont() throws IOException {
        Font original = TestEngine.open(save("a.ttf", Woff2Samples.bytes(Woff2Samples.TTF)));
        Font packed = TestEngine.open(save("a.woff2", Woff2Samples.bytes(Woff2Samples.WOFF2)));

        assertThat(packed.codePoints()).containsExactly('.', ':', 'A');
        assertSameGlyphs(packed, original);
        assertSameGlyphs(TestEngine.open(save("b.woff2", Woff2Samples.stored())), original);
    }

    @SystemTest
    @Test
    void everyGlyphSurvivesTheReferenceEncoder() throws Exception {
        for (Path font : List.of(
                TestFonts.SANS,
                TestFonts.SERIF_ITALIC,
                BundledFile.unpacked("fonts/inter/Inter-Regular.otf"),
                TestFonts.installed("Inter.var.ttf"))) {
            assertSameGlyphs(TestEngine.open(compressed(font)), TestEngine.open(font));
        }
    }

    @SystemTest
    @Test
    void aCollectionKeepsEachOfItsFonts() throws Exception {
        Path both = new EditedFont(TestFonts.MONO)
                .saveWith(new EditedFont(TestFonts.SERIF_ITALIC), folder.resolve("both.ttc"));

        Font packed = TestEngine.open(compressed(both));

        assertThat(packed.info().faces()).isEqualTo(TestEngine.open(both).info().faces());
        assertSameGlyphs(packed, TestEngine.open(TestFonts.MONO));
        assertSameGlyphs(packed.face(1), TestEngine.open(TestFonts.SERIF_ITALIC));
    }

    @Test
    void aFileThatWouldUnpackPastTheLimitIsRefusedBeforeItIsDecompressed() throws IOException {
        // One cmap table of 2^31 bytes.
        byte[] bomb = ByteBuffer.allocate(60)
                .put(Woff2Samples.bytes(Woff2Samples.WOFF2), 0, 48)
                .put(HexFormat.of().parseHex("008880808000"))
                .putShort(12, (short) 1)
                .array();
        Path file = save("bomb.woff2", bomb);

        assertThatThrownBy(() -> TestEngine.open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("unpacked, needs 2,147,483,648 bytes", "268,435,456");
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() throws IOException {
        byte[] whole = Woff2Samples.bytes(Woff2Samples.WOFF2);
        for (int length = 4; length < whole.length - 3; length += 7) {
            Path file = save(length + ".woff2", Arrays.copyOf(whole, length));

            assertThatThrownBy(() -> TestEngine.open(file)).hasMessageContaining("damaged or cut short");
        }
    }

    private Path save(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes);
    }

    /** By Google's encoder, which writes beside its input. */
    private Path compressed(Path font) throws IOException, InterruptedException {
        Path own = Files.createTempDirectory(folder, "packed");
        Path copy = Files.copy(font, own.resolve("font.ttf"));
        Process encoder = new ProcessBuilder("woff2_compress", copy.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(encoder.waitFor()).isZero();
        return own.resolve("font.woff2");
    }

    private static void assertSameGlyphs(Font packed, Font original) {
        assertThat(packed.info().axes()).isEqualTo(original.info().axes());
        assertThat(packed.codePoints()).isEqualTo(original.codePoints());
        ScaledFont ours = packed.scaled(Rendering.gray(23));
        ScaledFont theirs = original.scaled(Rendering.gray(23));
        int[] all = IntStream.range(0, original.info().glyphCount()).toArray();
        List<GlyphBitmap> found = ours.glyphs(all, Job.unwatched());
        List<GlyphBitmap> expected = theirs.glyphs(all, Job.unwatched());
        for (int glyph : all) {
            assertThat(found.get(glyph).metrics()).isEqualTo(expected.get(glyph).metrics());
            assertThat(found.get(glyph).buffer()).isEqualTo(expected.get(glyph).buffer());
            assertThat(ours.outline(glyph, false)).isEqualTo(theirs.outline(glyph, false));
        }
        int[] letters = "AVTo.".chars().toArray();
        assertThat(ours.kerning(letters, Job.unwatched()).pairs())
                .isEqualTo(theirs.kerning(letters, Job.unwatched()).pairs());
    }
}
