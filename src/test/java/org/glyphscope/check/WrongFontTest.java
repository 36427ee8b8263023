package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.font.Kerning;
import org.glyphscope.inspect.Fixes;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An attached font is compared with only if it reproduces the atlas. */
class WrongFontTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "DejaVuSans, DejaVuSans-Bold, 32", "DejaVuSans, DejaVuSans-Bold, 12", "DejaVuSans-Bold, DejaVuSans, 20",
        "DejaVuSans, DejaVuSans-Oblique, 32", "DejaVuSans, DejaVuSansCondensed, 32", "DejaVuSans, DejaVuSerif, 24",
        "DejaVuSansMono, DejaVuSansMono-Bold, 16", "DejaVuSansMono, DejaVuSansMono-Oblique, 24"
    })
    void anotherFontIsAWarningAndNothingIsFixedFromIt(String made, String attached, int size) {
        Specimen specimen = new Specimen(TestFonts.unpacked(made + ".ttf"), size, folder);
        Path file = specimen.changed(atlas -> atlas.withKerning(Kerning.NONE))
                .edited("face=\".*?\"", "face=\"\"")
                .file();
        Path fixed = folder.resolve("fixed.fnt");

        Run run = Run.of("check", file, "--font", TestFonts.unpacked(attached + ".ttf"), "--fix", "-o", fixed);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains(": 1 warning", "warning wrong-font").doesNotContain("fixed:");
        assertThat(Pictures.largestDifference(
                        Pictures.of(CHECKS, file, Map.of()), Pictures.of(CHECKS, fixed, Map.of())))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--rasterizer=gdi",
                "--raster=mono",
                "--raster=lcd",
                "--raster=msdf",
                "--edge=3",
                "--bold",
                "--italic",
                "--hinting=none"
            })
    void theRightFontIsRightHoweverItWasRasterized(String option) {
        for (int size : List.of(11, 15, 40)) {
            Path file = folder.resolve(size + ".fnt");
            Run.of("atlas", TestFonts.SANS, "--size", size, option, "-o", file).succeeded();

            assertThat(CHECKS.diagnose(file, Map.of("font", TestFonts.SANS.toString()))
                            .passed())
                    .as("%d px", size)
                    .contains(Rule.WRONG_FONT);
        }
    }

    @SystemTest
    @Test
    void theInstalledStyleThatFitsIsOffered() {
        Settings settings = new Specimen(TestFonts.SANS, 32, folder)
                .with("font", TestFonts.installed("DejaVuSans-Bold.ttf").toString())
                .save();
        Finding finding = CHECKS.diagnose(settings).of(Rule.WRONG_FONT).orElseThrow();

        assertThat(finding.fix().title()).isEqualTo("Attach DejaVu Sans Book");
        assertThat(CHECKS.diagnose(Fixes.applied(settings, finding)).findings()).isEmpty();
    }

    @SystemTest
    @ParameterizedTest
    @CsvSource({
        "NotoSansCJK-Regular.ttc, --face=2, U+8FB0-U+8FFF, Noto Sans CJK SC Regular",
        "Inter.var.ttf, --axis=wght=700, ascii, Inter Bold",
        "Inter.var.ttf, --axis=wght=650, ascii, Inter (wght=650)"
    })
    void theFaceOrInstanceIsFoundInTheAttachedFile(String name, String choice, String charset, String found) {
        Path font = TestFonts.installed(name);
        Path file = folder.resolve("made.fnt");
        Run.of("atlas", font, choice, "--charset", charset, "-o", file).succeeded();

        Diagnosis diagnosis = CHECKS.diagnose(file, Map.of("font", font.toString()));

        assertThat(diagnosis.origin()).startsWith(found + " at 32 px em");
        assertThat(Checks.faults(diagnosis)).isEmpty();
    }
}
