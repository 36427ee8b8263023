package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.check.Fault;
import org.glyphscope.check.Specimen;
import org.glyphscope.cli.Run;
import org.glyphscope.engine.Engine;
import org.glyphscope.engine.Verdict;
import org.glyphscope.image.Argb;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void openAFaultyAtlasSelectTheFindingFixItSaveAndUndo() throws IOException {
        Path file = atlas(Fault.NO_GUTTER);
        byte[] original = Files.readAllBytes(file);
        open(file);
        assertThat(text("#findings-summary")).isEqualTo("1 warning");

        click("Neighbours bleed in");
        Spotlight evidence = window.workspace().spotlightProperty().get();
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.ATLAS);
        assertThat(evidence.areas()).isNotEmpty();
        assertThat(text("#finding-message")).contains("neighbouring ink");
        assertThat(lookup("#finding .figure").<Node>queryAll())
                .extracting(Node::getAccessibleText)
                .containsExactlyInAnyOrder("Before", "After the fix");

        click("#fix");
        assertThat(text("#findings-summary")).isEqualTo("No findings");
        assertThat(this.<Node>node("#finding").isVisible()).isFalse();

        Path saved = folder.resolve("fixed.fnt");
        dialogs.willChoose(saved);
        click("Save As…");
        assertThat(Run.of("check", saved).succeeded()).contains("No findings");

        shortcut(KeyCode.Z);
        assertThat(text("#findings-summary")).isEqualTo("1 warning");
        assertThat(file).hasBinaryContent(original);
        assertNoError();
    }

    @Test
    void theNextFindingKeyWaitsForACheckThatIsRunning() {
        Path file = atlas(Fault.NO_GUTTER);

        interact(() -> {
            window.workspace().set(FontSettings.SOURCE, Optional.of(file));
            window.scene()
                    .getRoot()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.F8, false, false, false, false));
        });
        settle();

        assertThat(window.workspace().noticeProperty().get()).isNull();
        assertThat(text("#finding-message")).contains("neighbouring ink");
    }

    @Test
    void aNoteBecomesAWarningWhenTheDrawStateShowsIt() {
        open(atlas(Fault.BLACK_UNDER_TRANSPARENT));
        assertThat(text("#findings-summary")).isEqualTo("1 note");

        showView(ViewName.BATCH);
        fill("#scale", "1.5");

        assertThat(text("#findings-summary"))
                .as("the fringe, and the magnifying")
                .isEqualTo("2 warnings");
        assertNoError();
    }

    @Test
    void aGuessAboutThePagesIsShownAndCanBeOverridden() {
        open(new Specimen(TestFonts.SANS, 24, folder)
                .recolored(Argb::premultiplied)
                .file());
        showView(ViewName.ATLAS);
        assertThat(text("#page-guess")).isEqualTo("Guessed from the texels: premultiplied alpha.");
        assertThat(text("#findings-summary")).isEqualTo("No findings");

        choose("#page-alpha", "Straight");

        assertThat(this.<Node>node("#page-guess").isVisible()).isFalse();
        assertThat(window.workspace().settings().get(PageSettings.ALPHA)).contains(AlphaConvention.STRAIGHT);
        assertNoError();
    }

    @Test
    void attachTheFontAndStepThroughFindingsByKey() {
        open(atlas(Fault.OVERHANG_CUT, Fault.NO_KERNING));
        dialogs.willChoose(TestFonts.SERIF_ITALIC);
        click("#bring-font");
        assertThat(text("#findings-summary")).isEqualTo("2 warnings");

        step();
        assertThat(text("#finding-message")).contains("left of the pen");
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.GLYPH);
        assertThat(window.workspace().selectionProperty().get().codePoint()).isIn((int) 'j', (int) 'J');

        step();
        assertThat(text("#finding-message")).contains("kerns");
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.BATCH);

        shortcut(KeyCode.F8);
        assertThat(text("#findings-summary")).isEqualTo("1 warning");

        step();
        click("Ignore");
        assertThat(text("#findings-summary")).isEqualTo("No findings");
        assertNoError();
    }

    @Test
    void aFontsVerdictsNameTheExportThatTheyAreAbout() {
        open(TestFonts.SANS);
        click("Engines");

        assertThat(text("#engines-caption")).contains("export as BMFont text");
        assertThat(this.<Table<Verdict>>node("#engines").getItems())
                .filteredOn(verdict -> verdict.outcome() == Verdict.Kind.REFUSES)
                .extracting(Verdict::engine)
                .containsExactly(Engine.PHASER);

        choose("#target", "Phaser");
        shortcut(KeyCode.B);

        assertThat(text("#engines-caption")).contains("export as BMFont XML");
        assertThat(dialogs.suggestion()).endsWith(".xml");
    }

    @Test
    void findingsFollowTheTextAndTheTargetAndGoIntoAReport() {
        open(atlas(Fault.NOT_MARKED_UNICODE));
        fill("#sample", "Größe");
        assertThat(text("#findings-summary")).isEqualTo("1 error");

        click("Engines");
        assertThat(this.<Table<Verdict>>node("#engines").getItems())
                .filteredOn(verdict -> verdict.outcome() == Verdict.Kind.REFUSES)
                .extracting(Verdict::engine)
                .contains(Engine.LOVE);
        choose("#target", "LÖVE");
        assertThat(text("#findings-summary")).isEqualTo("2 errors");

        Path report = folder.resolve("report.html");
        dialogs.willChoose(report);
        shortcut(KeyCode.R);
        assertThat(report).content().contains("loader-refuses", "missing-glyph");
    }

    private void step() {
        push(KeyCode.F8);
        settle();
    }

    private Path atlas(Fault... faults) {
        Specimen specimen = new Specimen(TestFonts.SERIF_ITALIC, 24, folder);
        Stream.of(faults).forEach(fault -> fault.plantIn(specimen));
        return specimen.save().get(FontSettings.SOURCE).orElseThrow();
    }
}
