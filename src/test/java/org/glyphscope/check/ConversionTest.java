package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.format.Samples;
import org.glyphscope.image.Argb;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Png;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An atlas means the same after {@code atlas} has converted it, or the loss is named. */
class ConversionTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--format=xml", "--spacing=2"})
    void aBlackOnWhitePageStaysBlackOnWhite(String option) {
        Path file = specimen()
                .recolored(argb -> Argb.mixed(Argb.WHITE, Argb.BLACK, Argb.alpha(argb) * 0x010101))
                .file();

        assertSamePicture(file, converted(file, "out.fnt", option), 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2})
    void aPageThatWasResizedIsNotCutUp(double factor) {
        Path file = specimen()
                .repainted(page -> page.stretched(
                        page.bounds().scaled(factor), page.bounds().scaled(factor)))
                .file();

        assertSamePicture(file, converted(file, "out.fnt", "--spacing=2"), 1);
    }

    @Test
    void aPremultipliedPageAndItsChannelKeysAreKept() throws IOException {
        String keys = "alphaChnl=1 redChnl=0 greenChnl=0 blueChnl=0";
        Path file = specimen()
                .recolored(Argb::premultiplied)
                .edited("alphaChnl.*", keys)
                .file();

        assertThat(Files.readString(converted(file, "out.fnt", "--format=text")))
                .contains(keys);
        assertThat(texels("out_0.png").sameAs(texels("specimen_0.png"))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGlyphWithItsOutlineInOneChannelDrawsWhiteOnBlack(boolean packed) throws IOException {
        Path edged = folder.resolve("edged.fnt");
        Run.of("atlas", TestFonts.SANS, "--edge", 2, "-o", edged).succeeded();
        // BMFont's encoding: half the outline's coverage, or where the glyph has any, half of that above the middle.
        Pixels both = texels("edged_0.png").map(PixelFormat.RGBA, argb -> {
            int glyph = Argb.red(Argb.premultiplied(argb));
            return (glyph > 0 ? 0x80 | glyph >> 1 : Argb.alpha(argb) >> 1) * (packed ? 0x0100 : 0x01010101);
        });
        Files.write(folder.resolve("both.png"), Png.encode(both));
        String keys = "packed=" + (packed ? 1 : 0) + " alphaChnl=2 redChnl=2 greenChnl=2 blueChnl=2";
        Path file = Files.writeString(
                folder.resolve("both.fnt"),
                Files.readString(edged)
                        .replace("edged_0", "both")
                        .replaceFirst("packed.*", keys)
                        .replace("chnl=15", packed ? "chnl=2" : "chnl=15"));

        assertSamePicture(edged, file, 2);
        assertThat(Pictures.count(picture(file), Argb.WHITE)).isPositive();
        assertThat(Files.readString(converted(file, "kept.fnt", "--format=text")))
                .contains(keys);
        assertSamePicture(file, converted(file, "repacked.fnt", "--spacing=3"), 0);
    }

    @Test
    void anOffCentreRangeIsHonouredAndKept() throws IOException {
        Path centred = folder.resolve("centred.json");
        Run.of(
                        "atlas",
                        TestFonts.SANS,
                        "--raster=sdf",
                        "--range=8",
                        "--format=msdf-json",
                        "--page-format=gray",
                        "-o",
                        centred)
                .succeeded();
        // From -6 to 2 px, each distance has a value that is higher by a quarter.
        Pixels shifted =
                texels("centred.png").map(PixelFormat.COVERAGE, argb -> Math.min(255, Argb.alpha(argb) + 64) << 24);
        try (OutputStream out = Files.newOutputStream(folder.resolve("off.png"))) {
            Png.write(shifted, Channels.GRAY, "", out);
        }
        Path file = Files.writeString(
                folder.resolve("off.json"),
                Files.readString(centred)
                        .replace("Middle\":0", "Middle\":-2")
                        .replace("\"underlineY\":0", "\"underlineY\":-0.125"));

        Path again = converted(file, "again.json", "--format=msdf-json");
        Run asText = Run.of("atlas", file, "-o", folder.resolve("text.fnt"));

        assertSamePicture(centred, file, 3);
        assertThat(Files.readString(again)).isEqualTo(Files.readString(file));
        assertThat(ImageFile.read(folder.resolve("again.png")).storage().channels())
                .isEqualTo(ImageStorage.Channels.GRAY);
        assertThat(texels("again.png").sameAs(shifted)).isTrue();
        assertThat(asText.err()).contains("take the edge at 0.75", "no place for the underline");
    }

    @Test
    void aOneChannelPageCanBeReadFromRedBesideMsdfJson() {
        Run.of("atlas", TestFonts.SANS, "--raster=sdf", "--format=msdf-json", "-o", folder.resolve("field.json"))
                .succeeded();
        Pixels page = texels("field.png");

        assertThat(page.channel(4).sameAs(page.channel(8))).isTrue();
        assertThat(page.peakAlpha()).isGreaterThan(128);
    }

    @Test
    void kerningThatRoundsToNothingIsNamed() throws IOException {
        Path file = Samples.open(folder, Samples.TEXT.replace("amount=-2", "amount=-0.3"))
                .path();

        Run run = Run.of("atlas", file, "-o", folder.resolve("out.xml"));

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("the kerning loses 1 of its 1 pair by rounding to 0");
        assertThat(Files.readString(converted(file, "kept.json", "--format=json")))
                .contains("-0.3");
    }

    private Specimen specimen() {
        return new Specimen(TestFonts.SANS, 32, folder);
    }

    private Path converted(Path file, String name, String option) {
        Run.of("atlas", file, option, "-o", folder.resolve(name)).succeeded();
        return folder.resolve(name);
    }

    private Pixels texels(String name) {
        return ImageFile.read(folder.resolve(name)).pixels();
    }

    private static void assertSamePicture(Path first, Path second, int tolerance) {
        assertThat(Pictures.largestDifference(picture(first), picture(second))).isLessThanOrEqualTo(tolerance);
    }

    private static Pixels picture(Path file) {
        return Pictures.of(CHECKS, file, Map.of("text", "H a n d g l o v e s"));
    }
}
