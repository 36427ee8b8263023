package org.glyphscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.inspect.AtlasOutput;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No false alarms: what Glyphscope exports is sound as built, as opened, and against its font. */
class SoundAtlasesTest {
    @AutoClose
    private static final Checks CHECKS = new Checks();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "size=9",
                "size=120",
                "raster=mono",
                "raster=gray2",
                "raster=lcd",
                "raster=sdf",
                "raster=msdf",
                "raster=mtsdf format=msdf-json",
                "raster=msdf format=binary",
                "edge=1",
                "edge=3 format=xml",
                "bold=true",
                "hinting=none size=13.5",
                "hinting=light",
                "padding=4,1,0,2",
                "layout=rows",
                "page-format=gray",
                "page-format=premultiplied",
                "page-size=96",
                "cell-height=40",
                "rasterizer=gdi size=15",
                "charset=U+0030-U+0039",
                "glyphs=30-90"
            })
    void everyKindOfExportIsSound(String options) {
        assertSound(TestFonts.SERIF_ITALIC, Checks.options(options));
    }

    @SystemTest
    @ParameterizedTest
    @CsvSource({
        "DejaVuSans.ttf, latin1",
        "DejaVuSansMono-Bold.ttf, latin1",
        "DejaVuSerif.ttf, latin1",
        "liberation2/LiberationSerif-Italic.ttf, latin1",
        "liberation2/LiberationSans-BoldItalic.ttf, latin1",
        "liberation2/LiberationMono-Regular.ttf, ascii",
        "Carlito-Italic.ttf, latin1",
        "Inter.var.ttf, latin1",
        "NotoSerifDisplay-Italic.ttf, ascii",
        "NotoSans-Regular.ttf, 'Cyrillic,Greek and Coptic'",
        "NotoNaskhArabic-Regular.ttf, Arabic",
        "NotoSansDevanagari-Regular.ttf, Devanagari",
        "NotoSansThai-Regular.ttf, Thai",
        "NotoSansSymbols2-Regular.ttf, U+25A0-U+25FF",
        "ipag.ttf, 'ascii,kana,U+4E00-U+4E7F'",
        "NotoSansCJK-Regular.ttc, 'kana,U+4E00-U+4E7F'",
        "Mplus1-Thin.otf, 'ascii,kana'",
        "NanumBrush.ttf, 'ascii,U+AC00-U+AC7F'",
        "terminus-normal.otb, latin1",
        "sserife.fon, ascii",
        "NotoColorEmoji.ttf, 'ascii,U+1F600-U+1F64F'"
    })
    void theDefaultExportOfAnyFontIsSound(String name, String charset) {
        Path font = TestFonts.installed(name);
        assertSound(font, Map.of("charset", charset));
        // Hinting moves single glyphs, and most at small sizes.
        for (String size : List.of("12", "17", "64")) {
            assertSound(font, Map.of("charset", charset, "size", size));
        }
        // A distance field needs outlines.
        if (TestEngine.open(font).info().strikes().isEmpty()) {
            assertSound(font, Map.of("charset", charset, "raster", "msdf"));
        }
    }

    private void assertSound(Path font, Map<String, String> options) {
        Settings built = Checks.settings(font, options);
        Path file = AtlasOutput.write(CHECKS.inspect(built), folder.resolve("sound.fnt"), List.of())
                .files()
                .getFirst();
        Diagnosis againstFont = CHECKS.diagnose(file, Map.of("font", font.toString()));

        assertThat(List.of(CHECKS.diagnose(built), CHECKS.diagnose(file, Map.of()), againstFont))
                .allSatisfy(diagnosis -> assertThat(diagnosis.findings())
                        .filteredOn(Finding::fails)
                        .extracting(Finding::message)
                        .isEmpty());
        assertThat(againstFont.origin()).isNotEmpty();
    }
}
