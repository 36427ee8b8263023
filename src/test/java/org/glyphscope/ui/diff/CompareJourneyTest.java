package org.glyphscope.ui.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glyphscope.diff.HandEdits.glyph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.glyphscope.TestFonts;
import org.glyphscope.diff.HandEdits;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.PixelView;
import org.glyphscope.ui.picture.Surface;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The new atlas has 'e' 2 px lower, has lost '~' and has gained 'é'. */
class CompareJourneyTest extends WindowTest {
    private static final String SUMMARY = "'e' is 2 px lower; '~' is gone; 'é' is new.";

    @TempDir
    Path folder;

    private Path old;

    @BeforeEach
    void compare() throws IOException {
        old = HandEdits.built(folder.resolve("old.fnt"));
        open(new HandEdits(old)
                .add(glyph('e'), "yoffset", 2)
                .remove(glyph('~'))
                .copy('o', 'é')
                .save(folder.resolve("new.fnt")));
        dialogs.willChoose(old);
        click("#compare-with-file");
    }

    @Test
    void theSummaryIsInSightUntilTheUserStopsAndUndoBringsItBack() {
        assertThat(text("#diff-summary")).isEqualTo(SUMMARY);

        click("#stop-comparing");
        assertThat(node(".diff-bar").isVisible()).isFalse();
        assertThat(lookup("#glyph-overlay").tryQuery()).isEmpty();
        assertThat(node("#glyph-figure").getScene()).isNotNull();
        assertThat(text("#glyph-count")).isEqualTo("95 glyphs");

        shortcut(KeyCode.Z);
        assertThat(node(".diff-bar").isVisible()).isTrue();
        assertThat(text("#diff-summary")).isEqualTo(SUMMARY);
        choose("#diff-mode", "New alone");
        choose("#glyph-mode", "Rasters");
        assertThat(node("#glyph-overlay").isVisible()).isFalse();
        assertNoError();
    }

    @Test
    void theGridMarksAndFiltersWhatChangedWithWhatIsGone() {
        click("#only-changed");

        assertThat(text("#glyph-count")).isEqualTo("3 of 96 glyphs");
        assertThat(colorsOf("#glyph-grid")).contains(0xFF2DA44E, 0xFFE5484D, 0xFFD98500);
        clickOn(node("#glyph-grid").localToScreen(70, 20));
        settle();
        assertThat(text("#diff-glyph")).isEqualTo("~ U+007E: gone");
        assertThat(text("#new-xadvance")).isEqualTo("–");
        assertNoError();
    }

    @Test
    void theGlyphViewOverlaysBothWithTheirNumbers() throws IOException {
        HandEdits font = new HandEdits(old);
        int yOffset = font.get(glyph('e'), "yoffset");
        assertThat(colorsOf("#glyph-overlay")).doesNotContain(0xFFFF8E2E);

        push(KeyCode.SHIFT, KeyCode.F7);
        settle();

        assertThat(text("#diff-glyph")).isEqualTo("e U+0065: 2 px lower");
        assertThat(text("#old-yoffset")).isEqualTo(String.valueOf(yOffset));
        assertThat(text("#new-yoffset")).isEqualTo(String.valueOf(yOffset + 2));
        // Solid ink that only the old has, and that only the new has.
        assertThat(colorsOf("#glyph-overlay")).contains(0xFFFF8E2E, 0xFF2297FF);
    }

    @Test
    void theAtlasViewMarksTheChangedAndTheNewRectangles() {
        showView(ViewName.ATLAS);
        assertThat(colorsOf("#atlas-page")).contains(0xFF2DA44E, 0xFFD98500);

        click("#stop-comparing");
        assertThat(colorsOf("#atlas-page")).doesNotContain(0xFF2DA44E, 0xFFD98500);
    }

    @Test
    void theBatchViewWipesFromTheOldToTheNew() {
        showView(ViewName.BATCH);
        fill("#sample", "eeee");
        Node wipe = node("#sample-wipe");
        double middle = wipe.getLayoutBounds().getWidth() / 2;
        double y = wipe.getLayoutBounds().getHeight() - 4;

        drag(wipe.localToScreen(middle, y)).dropTo(wipe.localToScreen(2 * middle - 2, y));
        int oldTop = topOfInk();
        click(wipe);
        for (int i = 0; i < 20; i++) {
            push(KeyCode.PAGE_UP);
        }

        assertThat(topOfInk() - oldTop)
                .isEqualTo((int) (2 * this.<PixelView>node("#sample-wipe").zoom()));
    }

    @Test
    void aProjectACopiedCommandAndAReportHaveTheComparison() throws IOException {
        shortcut(KeyCode.SHIFT, KeyCode.C);
        interact(() ->
                assertThat(Clipboard.getSystemClipboard().getString()).contains("--compare-with", old.toString()));

        dialogs.willChoose(folder.resolve("changes.html"));
        click("#diff-report");
        assertThat(folder.resolve("changes.html")).content().contains("is 2 px lower");

        Path project = folder.resolve("ui.glyphscope");
        dialogs.willChoose(project);
        shortcut(KeyCode.S);
        assertThat(project).content().contains("\"compare-with\": \"old.fnt\"");
        shortcut(KeyCode.N);
        open(project);
        assertThat(text("#diff-summary")).isEqualTo(SUMMARY);
    }

    @Test
    void theOldSourceIsReadAgainAndItsFaultsLeaveTheNewOpen() throws IOException {
        Files.delete(folder.resolve("old_0.png"));
        interact(window.workspace()::resume);
        settle();

        assertThat(text("#diff-summary")).contains("old.fnt cannot be compared without its page");
        assertThat(text("#glyph-count")).isEqualTo("95 glyphs");
        assertNoError();
    }

    @Test
    void aFileThatIsNoSourceIsRefusedAndTheComparisonStays() throws IOException {
        dialogs.willChoose(Files.writeString(folder.resolve("notes.md"), "no font"));
        shortcut(KeyCode.D);

        assertThat(text("#notice")).contains("notes.md");
        assertThat(text("#diff-summary")).isEqualTo(SUMMARY);
    }

    @Test
    void aFontIsComparedAtTheSizeOfTheOpenOne() {
        open(TestFonts.SANS);
        assertThat(text("#diff-summary")).isEqualTo("All text would look the same.");

        dialogs.willChoose(TestFonts.SANS);
        interact(() -> window.workspace().set(AtlasSettings.CHARSET, Optional.of("ascii")));
        interact(() -> window.workspace().set(FontSettings.SIZE, 16.0));
        settle();
        assertThat(text("#diff-summary")).contains("smaller");
        shortcut(KeyCode.D);
        assertThat(text("#diff-summary")).isEqualTo("All text would look the same.");
    }

    /** The first row of the wipe, under its labels, that has white ink. */
    private int topOfInk() {
        Pixels picture = picture("#sample-wipe");
        return IntStream.range(28, picture.height())
                .filter(y -> IntStream.range(0, picture.width()).anyMatch(x -> picture.argb(x, y) == Argb.WHITE))
                .findFirst()
                .orElseThrow();
    }

    private Set<Integer> colorsOf(String query) {
        Pixels picture = picture(query);
        return IntStream.range(0, picture.width() * picture.height())
                .mapToObj(i -> picture.argb(i % picture.width(), i / picture.width()))
                .collect(Collectors.toSet());
    }

    private Pixels picture(String query) {
        settle();
        return Toolkit.onFxThread(() -> Surface.snapshot(node(query), 1));
    }
}
