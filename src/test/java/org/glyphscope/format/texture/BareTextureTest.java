package org.glyphscope.format.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.sheet.SheetFile;
import org.glyphscope.format.sheet.SheetOptions;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Png;
import org.glyphscope.image.Rect;
import org.glyphscope.io.BundledFile;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BareTextureTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "DejaVuSans.ttf, 11.2, 2, 1, 1",
        "DejaVuSans.ttf, 24, 2, 1, 1",
        "DejaVuSans.ttf, 61, 2, 1, 2",
        "DejaVuSansMono.ttf, 15.5, 2, 1, 1",
        "DejaVuSerif-Italic.ttf, 18, 2, 1, 1",
        "DejaVuSerif-Italic.ttf, 40, 2, 1, 1",
        "Inter-Regular.otf, 13, 2, 1, 1",
        "Inter-Regular.otf, 32, 2, 1, 1",
        "DejaVuSans.ttf, 16, 1, 1, 1",
        "DejaVuSans.ttf, 16, 3, 1, 1",
        "DejaVuSansMono.ttf, 20, 2, 2, 1",
        "DejaVuSans.ttf, 24, 2, 1, 0",
        "DejaVuSansMono.ttf, 18, 1, 1, 0"
    })
    void theFontNamesTheGlyphsAndGivesTheSizeAndTheOversampling(
            String name, double em, int across, int down, int padding) throws IOException {
        StbTexture packed = StbTexture.pack(font(name), em, across, down, padding, '~');

        AtlasFile file = read(packed.saveGray(folder.resolve("dump.png")), font(name));

        assertThat(misnamed(packed, file.atlas())).hasSizeLessThanOrEqualTo(2);
        assertThat(file.atlas().info().size()).isCloseTo(em * down, within(em * down / 200));
        assertThat(file.guesses().getFirst()).contains(across + " x " + down + " oversampling");
        assertThat(file.atlas().isDistanceField()).isFalse();
    }

    @Test
    void theMetricsAreStbTruetypesOwnInTexels() throws IOException {
        StbTexture packed = StbTexture.pack(TestFonts.SANS, 20, 2, 1, 1, '~');

        Atlas atlas = read(packed.saveGray(folder.resolve("dump.png")), TestFonts.SANS)
                .atlas();

        packed.glyphs().forEach((codePoint, theirs) -> {
            AtlasGlyph ours = atlas.glyph(codePoint);
            assertThat(ours.texels()).isEqualTo(packed.ink(codePoint));
            assertThat(ours.xOffset() - ours.x())
                    .isEqualTo(2 * theirs.xOffset() - theirs.box().x());
            assertThat(ours.yOffset() - atlas.base() - ours.y())
                    .isEqualTo(theirs.yOffset() - theirs.box().y());
            assertThat(ours.advance()).isCloseTo(2 * theirs.advance(), within(0.1));
        });
    }

    @Test
    void accentedLettersAreNotTakenForPlainOnes() throws IOException {
        StbTexture packed = StbTexture.pack(TestFonts.SANS, 22, 2, 1, 1, 'ÿ');

        Atlas atlas = read(packed.saveGray(folder.resolve("dump.png")), TestFonts.SANS)
                .atlas();

        // The soft hyphen is the hyphen's own glyph.
        assertThat(misnamed(packed, atlas)).isSubsetOf("-", "\u00AD");
    }

    @Test
    void everyWayOfSavingTheChannelGivesTheSameGlyphs() throws IOException {
        StbTexture packed = StbTexture.pack(TestFonts.MONO, 16, 2, 1, 1, '~');
        List<IntUnaryOperator> dumps = List.of(
                alpha -> Argb.withAlpha(Argb.WHITE, alpha),
                alpha -> alpha * 0x01010101,
                alpha -> Argb.of(255, alpha, alpha, alpha),
                alpha -> Argb.of(255, alpha, 0, 0));
        for (IntUnaryOperator dump : dumps) {
            Path file = Files.write(
                    folder.resolve("dump.png"),
                    Png.encode(packed.pixels().map(PixelFormat.RGBA, argb -> dump.applyAsInt(Argb.alpha(argb)))));

            assertThat(misnamed(packed, read(file, TestFonts.MONO).atlas())).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DejaVuSans.ttf, 16, 2",
        "DejaVuSans.ttf, 24, 2",
        "DejaVuSans.ttf, 40, 1",
        "DejaVuSansMono.ttf, 20, 2",
        "DejaVuSerif-Italic.ttf, 28, 2",
        "Inter-Regular.otf, 18, 3",
        "Inter-Regular.otf, 32, 2"
    })
    void withoutTheFontThePartsOfAGlyphStayTogether(String name, double em, int across) throws IOException {
        StbTexture packed = StbTexture.pack(font(name), em, across, 1, 1, '~');

        List<Rect> found = read(packed.saveGray(folder.resolve("dump.png")), null).atlas().glyphs().stream()
                .map(AtlasGlyph::texels)
                .toList();

        assertThat(packed.glyphs().keySet().stream()
                        .filter(each -> !found.contains(packed.ink(each)))
                        .map(Character::toString))
                .doesNotContain("i", "j", "=", "\"")
                .hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void anotherFontNamesNothing() throws IOException {
        Path dump = StbTexture.pack(TestFonts.SERIF_ITALIC, 24, 2, 1, 1, '~').saveGray(folder.resolve("dump.png"));

        AtlasFile file = read(dump, TestFonts.MONO);

        assertThat(file.atlas().codePoints()).isEmpty();
        assertThat(file.guesses().getFirst()).contains("None is named", "DejaVu Sans Mono");
    }

    private static Path font(String name) {
        return name.startsWith("Inter") ? BundledFile.unpacked("fonts/inter/" + name) : TestFonts.unpacked(name);
    }

    private static AtlasFile read(Path picture, Path font) {
        return SheetFile.read(
                picture, SheetOptions.GUESS, () -> Optional.ofNullable(font).map(TestEngine::open), Job.unwatched());
    }

    /** The characters that are missing, or whose rectangle is not within a texel of their ink. */
    private static List<String> misnamed(StbTexture packed, Atlas atlas) {
        return packed.glyphs().keySet().stream()
                .filter(each -> {
                    AtlasGlyph glyph = atlas.glyph(each);
                    return glyph == null
                            || !glyph.texels().grown(1).contains(packed.ink(each))
                            || !packed.ink(each).grown(1).contains(glyph.texels());
                })
                .map(Character::toString)
                .toList();
    }
}
