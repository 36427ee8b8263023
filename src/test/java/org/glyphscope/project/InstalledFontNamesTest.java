package org.glyphscope.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.glyphscope.TestFonts;
import org.glyphscope.error.BadInputException;
import org.glyphscope.freetype.EditedFont;
import org.glyphscope.freetype.installed.InstalledFonts;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledFontNamesTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();
    private Path mine;
    private Path theirs;
    private Path project;

    @BeforeEach
    void makeTwoMachines() throws IOException {
        mine = Files.createDirectories(folder.resolve("mine/usr/share/fonts"));
        theirs = Files.createDirectories(folder.resolve("theirs/Library/Fonts"));
        project = folder.resolve("game.glyphscope");
    }

    @Test
    void aFamilyIsFoundUnderAnotherFileNameAndInACollection() throws IOException {
        saveAndUninstall();
        Path collection =
                new EditedFont(TestFonts.SANS).saveWith(new EditedFont(TestFonts.MONO), theirs.resolve("All.ttc"));
        Path italic = Files.copy(TestFonts.SERIF_ITALIC, theirs.resolve("Italic.ttf"));

        Settings opened = read();

        assertThat(opened.get(FontSettings.SOURCE)).contains(collection);
        assertThat(opened.get(FontSettings.FACE)).isEqualTo(1);
        assertThat(opened.get(FontSettings.FALLBACK)).containsExactly(italic);
        assertThat(opened.get(FontSettings.SIZE)).isEqualTo(19);
        assertThat(notes).isEmpty();
    }

    @Test
    void aFontThatIsNotInstalledIsNamed() throws IOException {
        saveAndUninstall();

        assertThatThrownBy(this::read)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("game.glyphscope", "DejaVu Sans Mono", "not installed");
    }

    @Test
    void theSavedFileIsKeptWhereItIsThere() throws IOException {
        Settings saved = save();
        Files.copy(TestFonts.MONO, theirs.resolve("Mono.ttf"));

        assertThat(read()).isEqualTo(saved);
    }

    @Test
    void aVersion1ProjectFindsAnInstalledFontByItsFileName() throws IOException {
        Path font = Files.copy(TestFonts.MONO, theirs.resolve("DejaVuSansMono.ttf"));
        Files.writeString(project, "{\"glyphscope\": 1, \"source\": \"C:/Gone/Windows/Fonts/dejavusansmono.ttf\"}");

        assertThat(read().get(FontSettings.SOURCE)).contains(font);
        assertThat(notes).singleElement().asString().contains("is not there", font.toString());
    }

    @Test
    void aProjectsOwnFontIsNeverExchanged() throws IOException {
        Files.copy(TestFonts.MONO, theirs.resolve("DejaVuSansMono.ttf"));
        Files.writeString(project, "{\"glyphscope\": 1, \"source\": \"fonts/DejaVuSansMono.ttf\"}");

        assertThat(read().get(FontSettings.SOURCE)).contains(folder.resolve("fonts/DejaVuSansMono.ttf"));
    }

    private Settings save() throws IOException {
        Settings settings = Settings.DEFAULTS
                .with(FontSettings.SOURCE, Optional.of(Files.copy(TestFonts.MONO, mine.resolve("mono.ttf"))))
                .with(FontSettings.FALLBACK, List.of(Files.copy(TestFonts.SERIF_ITALIC, mine.resolve("serif.ttf"))))
                .with(FontSettings.SIZE, 19.0);
        ProjectFile.write(settings, project, List.of(), installedIn(mine));
        return settings;
    }

    private void saveAndUninstall() throws IOException {
        for (Path font : save().files()) {
            Files.delete(font);
        }
    }

    private Settings read() {
        return ProjectFile.read(project, notes::add, installedIn(theirs));
    }

    private static Supplier<InstalledFonts> installedIn(Path fonts) {
        return () -> InstalledFonts.scan(List.of(fonts), fonts.resolveSibling("index.bin"));
    }
}
