package org.glyphscope.ui.glyph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.format.descriptor.DescriptorFormat;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.inspect.glyph.SamplePair;
import org.glyphscope.io.BundledFile;
import org.glyphscope.job.Job;
import org.glyphscope.settings.CorrectionSettings;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.WindowTest;
import org.glyphscope.ui.glyph.figure.Layer;
import org.glyphscope.ui.model.ViewName;
import org.glyphscope.ui.picture.PixelView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** It starts on DejaVu Sans's j at 32 px: 7 x 31 at -1, 24, with an advance of 9, in a line of 38 with a base of 30. */
class CorrectionJourneyTest extends WindowTest {
    private static final String FIGURE = "#glyph-figure";

    @TempDir
    Path folder;

    @Test
    void aDragOfTheInkIsOneStepToUndoHoweverSlowItIs() {
        Point2D pen = at(0, 0);
        moveTo(at(2, -10)).press(MouseButton.PRIMARY).moveTo(at(3, -10));
        settle();
        sleep(1100);
        moveTo(at(5, -12));
        settle();
        assertThat(at(0, 0)).as("the pen, while the ink is dragged").isEqualTo(pen);
        release(MouseButton.PRIMARY);
        settle();

        assertThat(options()).containsExactly("--correct-offset j=3,-2");
        assertThat(List.of(text("#originX"), text("#originY"), text("#correct-right"), text("#correct-down")))
                .containsExactly("2", "26", "3", "-2");
        shortcut(KeyCode.Z);
        assertThat(options()).isEmpty();
        assertThat(text("#originX")).isEqualTo("-1");
    }

    @Test
    void theSidesOfTheCellAreDraggedInAnOpenedAtlasAndExported() {
        Path atlas = folder.resolve("ui.fnt");
        Run.of("atlas", TestFonts.SANS, "-o", atlas).succeeded();
        open(atlas);
        dragBy(9, -15, 2, 0);
        dragBy(8, -30, 0, -3);
        dragBy(8, 8, 0, 1);
        assertThat(List.of(text("#xadvance"), text("#base"), text("#lineHeight"), text("#yoffset")))
                .containsExactly("11", "33", "42", "9");

        showView(ViewName.ATLAS);
        choose("#export-target", "Phaser");
        Path exported = folder.resolve("phaser.fnt");
        dialogs.willChoose(exported);
        click("#export-atlas");
        AtlasFile written = AtlasFile.read(exported, Job.unwatched());
        assertThat(written.format()).isEqualTo(DescriptorFormat.XML);
        assertThat(List.of(
                        written.atlas().glyph('j').advance(),
                        written.atlas().base(),
                        written.atlas().lineHeight()))
                .containsExactly(11.0, 33.0, 42.0);
    }

    @Test
    void aDragBesideTheGlyphOrAClickOnItCorrectsNothing() {
        clickOn(at(2.5, -10.5));
        dragBy(-4, -10, -2, 0);
        assertThat(options()).isEmpty();
    }

    @Test
    void theArrowKeysMoveTheInkAndTheAdvance() {
        interact(() -> node(FIGURE).requestFocus());
        shortcut(KeyCode.LEFT);
        shortcut(KeyCode.DOWN);
        shortcut(KeyCode.SHIFT, KeyCode.RIGHT);
        shortcut(KeyCode.SHIFT, KeyCode.UP);

        assertThat(options())
                .containsExactly("--correct-offset j=-1,1", "--correct-advance j=1", "--correct-line-height -1");
        assertThat(text("#selected")).isEqualTo("j U+006A");
    }

    @Test
    void aPairIsTypedOrDraggedWhereItIsSeenAndDroppedFromTheList() {
        interact(() -> {
            window.workspace().set(TextSettings.TEXT, Optional.of("HAVE"));
            window.workspace().selectionProperty().set(GlyphId.ofCharacter('A'));
        });
        settle();
        kern("-12");
        assertThat(this.<ComboBox<SamplePair>>node("#correct-pair").getValue().label())
                .isEqualTo("AV  -14 px");
        kern("-1");
        choose("#correct-pair", "HA  0 px");
        assertThat(text("#correct-kerning")).isEqualTo("0");

        click("#layers");
        clickOn(Layer.NEIGHBORS.title()).push(KeyCode.ESCAPE);
        settle();
        dragBy(-12, -12, -2, 0);
        dragBy(32, -12, -1, 0);
        assertThat(options()).containsExactly("--correct-kerning A,V=-2 H,A=2");
        assertThat(text("#correct-kerning")).isEqualTo("2");

        click(node("#corrections"));
        click(lookup("#corrections .drop")
                .match(button -> "Drop the correction of the kerning of 'A' and 'V'".equals(button.getAccessibleText())
                        && button.getScene() != null)
                .<Node>query());
        assertThat(options()).containsExactly("--correct-kerning H,A=2");
    }

    @Test
    void theFieldsFollowTheSelection() {
        fill("#correct-advance", "2");
        fill("#correct-tracking", "1");
        assertThat(text("#cellIncX")).isEqualTo("12");
        interact(() -> window.workspace().selectionProperty().set(GlyphId.ofCharacter('k')));
        assertThat(text("#correct-advance")).isEqualTo("0");

        click("#drop-corrections");
        assertThat(options()).isEmpty();
    }

    @Test
    void aVersion1ProjectOpensUnchangedAndThenKeepsADrag() throws IOException {
        Files.copy(TestFonts.SANS, folder.resolve("font.ttf"));
        String version1 = """
                {
                  "glyphscope": 1,
                  "source": "font.ttf",
                  "text": "Fjord",
                  "spacing": 2,
                  "line-spacing": 1.5,
                  "shaping": "shaped",
                  "features": "-liga"
                }
                """;
        Path project = Files.writeString(folder.resolve("old.glyphscope"), version1);
        open(project);
        assertNoError();
        assertThat(options()).containsExactly("--features -liga");
        assertThat(List.of(text("#originX"), text("#cellIncX"), text("#height")))
                .containsExactly("-1", "9", "38");
        shortcut(KeyCode.S);
        assertThat(JsonMapper.shared().readTree(project))
                .isEqualTo(JsonMapper.shared().readTree(version1));

        dragBy(2, -10, 1, 0);
        shortcut(KeyCode.S);
        assertThat(JsonMapper.shared().readTree(project).at("/correct-offset/0").asString())
                .isEqualTo("j=1,0");
    }

    @Test
    void aFontsOwnFeaturesAreSwitchedByName() {
        click("OPENTYPE FEATURES");
        assertThat(text("#feature-tnum")).isEqualTo("Digits of one width");
        open(BundledFile.unpacked("fonts/inter/Inter-Regular.otf"));
        interact(() -> window.workspace().selectionProperty().set(GlyphId.ofCharacter('1')));
        settle();
        String proportional = text("#cellIncX");
        assertThat(List.of(text("#feature-tnum"), text("#feature-ss01")))
                .containsExactly("Tabular figures", "Open digits");

        click("#feature-tnum");
        assertThat(options()).containsExactly("--features tnum");
        assertThat(Integer.parseInt(text("#cellIncX"))).isGreaterThan(Integer.parseInt(proportional));
        shortcut(KeyCode.Z);
        assertThat(this.<CheckBox>node("#feature-tnum").isSelected()).isFalse();
    }

    /** The field is narrow, and has its grip in the middle. */
    private void kern(String pixels) {
        clickOn(node("#correct-kerning").localToScreen(10, 10)).push(KeyCode.SHORTCUT, KeyCode.A);
        write(pixels, 0).push(KeyCode.ENTER);
        settle();
    }

    private Point2D at(double x, double y) {
        return this.<PixelView>node(FIGURE).toScreen(x, y);
    }

    private void dragBy(double x, double y, int right, int down) {
        Point2D end = at(x + right, y + down);
        moveTo(at(x, y)).press(MouseButton.PRIMARY).moveTo(end).release(MouseButton.PRIMARY);
        settle();
    }

    /** The corrections as the command line has them. */
    private List<String> options() {
        Settings settings = window.workspace().settings();
        return CorrectionSettings.GROUP.members().stream()
                .filter(settings::has)
                .map(setting -> setting.option() + " " + String.join(" ", settings.wordsOf(setting)))
                .toList();
    }
}
