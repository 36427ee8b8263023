package org.glyphscope.freetype.installed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.glyphscope.TestFonts;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.freetype.EditedFont;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstalledFontsTest {
    @TempDir
    Path home;

    private Path fonts;

    @BeforeEach
    void install() throws IOException {
        fonts = Files.createDirectories(home.resolve("fonts/nested"));
        Files.copy(TestFonts.SERIF_ITALIC, fonts.resolve("a.TTF"));
        Files.copy(TestFonts.unpacked("DejaVuSerif.ttf"), fonts.resolve("b.ttf"));
        Files.writeString(fonts.resolve("broken.ttf"), "not a font");
        new EditedFont(TestFonts.SANS).saveWith(new EditedFont(TestFonts.MONO), fonts.resolve("c.ttc"));
    }

    @ParameterizedTest
    @CsvSource({
        "dejavu serif, b.ttf, 0",
        "DejaVu Serif Italic, a.TTF, 0",
        "DejaVuSerif-Italic, a.TTF, 0",
        "DejaVu Sans Regular, c.ttc, 0",
        "DejaVu Sans Mono, c.ttc, 1"
    })
    void findsAFontByAnyOfItsNamesFreshAndFromTheCache(String name, String file, int face) {
        FontKey expected = new FontKey(fonts.resolve(file), face, Map.of());

        assertThat(scan().find(name).map(InstalledFont::key)).contains(expected);
        assertThat(scan().find(name).map(InstalledFont::key)).contains(expected);
    }

    @Test
    void ordersStylesByWeightAndNotByName() throws IOException {
        for (String style : List.of("Bold", "Oblique", "BoldOblique")) {
            Files.copy(TestFonts.unpacked("DejaVuSans-" + style + ".ttf"), fonts.resolve(style + ".ttf"));
        }
        scan();

        assertThat(scan().byWeight())
                .filteredOn(font -> font.family().equals("DejaVu Sans"))
                .extracting(InstalledFont::style)
                .containsExactly("Book", "Oblique", "Bold", "Bold Oblique");
    }

    @ParameterizedTest
    @CsvSource({
        "DejaVu Serif, false, b.ttf",
        "DejaVu Serif, true, a.TTF",
        "DejaVuSerif-Italic, false, a.TTF",
        "E:\\skin\\DejaVu_Serif.ttf, false, b.ttf",
        "DejaVu Serif-export, false, b.ttf",
        "Serif, false,",
        "'', false,"
    })
    void findsTheFontThatADescriptorNames(String face, boolean italic, String file) {
        assertThat(scan().describedAs(face, false, italic)
                        .map(font -> font.key().file().getFileName().toString())
                        .orElse(null))
                .isEqualTo(file);
    }

    @Test
    void suggestsFamiliesForPartOfAName() {
        assertThat(scan().find("Sans")).isEmpty();
        assertThat(scan().similar("Sans")).containsExactly("DejaVu Sans", "DejaVu Sans Mono");
    }

    @Test
    void followsChangedFilesAndSurvivesADamagedCache() throws IOException {
        scan();
        Files.delete(fonts.resolve("c.ttc"));
        Files.write(fonts.resolve("b.ttf"), Files.readAllBytes(TestFonts.MONO));
        List<String> expected = List.of("DejaVu Sans Mono Book", "DejaVu Serif Italic");

        assertThat(scan().all()).extracting(InstalledFont::name).isEqualTo(expected);
        Files.write(home.resolve("index"), Arrays.copyOf(Files.readAllBytes(home.resolve("index")), 60));
        assertThat(scan().all()).extracting(InstalledFont::name).isEqualTo(expected);
    }

    @Test
    void findsTheFontsThatMacOsDownloadsAndNoOtherAssets() throws IOException {
        Path assets = home.resolve("System/Library/AssetsV2");
        Path font = Files.createDirectories(assets.resolve("com_apple_MobileAsset_Font7/86ba2c91.asset/AssetData"));
        Path other = Files.createDirectories(assets.resolve("com_apple_MobileAsset_DesktopPicture/AssetData"));
        Files.copy(TestFonts.MONO, font.resolve("mono.ttf"));
        Files.copy(TestFonts.SERIF_ITALIC, other.resolve("serif.ttf"));

        assertThat(InstalledFonts.scan(InstalledFonts.macFolders(home), home.resolve("index"))
                        .all())
                .extracting(installed -> installed.key().file())
                .contains(font.resolve("mono.ttf"))
                .doesNotContain(other.resolve("serif.ttf"));
    }

    private InstalledFonts scan() {
        return InstalledFonts.scan(List.of(home.resolve("fonts"), home.resolve("absent")), home.resolve("index"));
    }
}
