package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.check.Fault;
import org.glyphscope.check.Specimen;
import org.glyphscope.cli.Run;
import org.glyphscope.font.InstalledFont;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The window speaks in the user's words: their file's fields, the controls' labels and their fonts' names. */
class WordsJourneyTest extends WindowTest {
    private static final String OPTION = "(?s).*(?<![\\w-])--[a-z]{2}.*";

    @TempDir
    Path folder;

    @Test
    void aBmFontFileShowsItsOwnFieldsWithWin32sOneClickAway() throws IOException {
        Run.of("atlas", TestFonts.SANS, "-o", folder.resolve("ui.fnt"), "--page-size", "256")
                .succeeded();
        open(Files.writeString(folder.resolve("own.fnt"), """
                info face="Own" size=32
                common lineHeight=40 base=29 scaleW=256 scaleH=256 pages=1
                page id=0 file="ui_0.png"
                chars count=1
                char id=106 x=64 y=32 width=8 height=32 xoffset=-2 yoffset=5 xadvance=9 page=0 chnl=15
                """));

        assertThat(Stream.of("#width", "#height", "#xoffset", "#yoffset", "#xadvance")
                        .map(this::text))
                .containsExactly("8", "32", "-2", "5", "9");
        assertThat(Stream.of("#selected-page", "#selected-rectangle", "#selected-uv")
                        .map(this::text))
                .containsExactly("page 0", "8 x 32 at 64, 32", "0.25, 0.125 to 0.2813, 0.25");
        assertThat(window.view().values())
                .contains("yoffset\t5", "base\t29", "lineHeight\t40")
                .doesNotContain("gm");

        click("#win32-names");
        assertThat(text("#originY")).isEqualTo("24");
        assertThat(window.view().values()).contains("gmptGlyphOrigin.y\t24");

        click("#win32-names");
        assertThat(text("#yoffset")).isEqualTo("5");

        open(TestFonts.SANS);
        assertThat(text("#originY")).isEqualTo("24");
        assertThat(this.<Node>node("#win32-names").isVisible()).isFalse();
        assertThat(text("#selected-where")).isEqualTo("glyph index 77");
    }

    @Test
    void noMessageOrLabelShowsAnOption() {
        interact(() -> window.workspace().setWords(AtlasSettings.PAGE_SIZE, List.of("huge")));
        assertThat(text("#notice")).startsWith("“Page size”: ");

        open(atlas(Fault.RENAMED_PAGE));
        push(KeyCode.F8);
        settle();
        assertThat(text("#finding-advice")).as("%s", words(list())).contains("drop it on the window");
        for (ViewName view : ViewName.values()) {
            showView(view);
            for (String tab :
                    window.view().tabs().stream().map(each -> each.id()).toList()) {
                interact(() -> window.views().showTab(tab));
                settle();
                assertThat(words(window.scene().getRoot()))
                        .as("%s, %s", view, tab)
                        .noneMatch(text -> text.matches(OPTION));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"px cell", "pt"})
    void anotherUnitAndBackKeepsTheGlyphs(String unit) {
        choose("#size-kind", unit);
        assertThat(text("#size")).isEqualTo(unit.equals("pt") ? "24" : "38");
        assertThat(emPixels()).isEqualTo(32);
        choose("#size-kind", "px em");
        assertThat(text("#size")).isEqualTo("32");

        choose("#size-kind", unit);
        fill("#size", "19");
        double em = emPixels();
        choose("#size-kind", "px em");
        choose("#size-kind", unit);
        assertThat(emPixels()).isEqualTo(em).isNotEqualTo(32);
        assertThat(text("#size")).isEqualTo("19");
    }

    @Test
    void aFindingIsFixedAndSavedByKeyAndTheListSaysSo() {
        open(atlas(Fault.NO_GUTTER));
        click("Neighbours bleed in");
        ListView<?> list = list();
        assertThat(list.isFocused()).as("after the view has changed").isTrue();

        press(KeyCode.RIGHT, node("#fix"));
        press(KeyCode.ESCAPE, list);
        assertThat(this.<Node>node("#finding").isVisible()).isFalse();

        type(KeyCode.HOME, KeyCode.ENTER);
        settle();
        assertThat(words(list)).contains("Fixed, atlas not saved");

        dialogs.willChoose(folder.resolve("fixed.fnt"));
        type(KeyCode.HOME, KeyCode.ENTER);
        settle();
        assertThat(words(list)).contains("Fixed and saved").anyMatch(text -> text.startsWith("In fixed.fnt."));
    }

    @Test
    void selectingAnOverflowDrawsTheStringThatOverflows() throws IOException {
        drop(Files.writeString(folder.resolve("ui.csv"), "key,en\nGO,Go\nRESET,Restore the default settings\n"));
        interact(() -> window.workspace().setWords(LayoutSettings.BOX, List.of("200x40")));
        settle();

        push(KeyCode.F8);
        settle();

        assertThat(window.workspace().settings().wordsOf(TextSettings.KEY))
                .singleElement()
                .asString()
                .startsWith("RESET");
        assertThat(window.workspace().spotlightProperty().get().view()).isEqualTo(ViewName.BATCH);
    }

    @Test
    void aRefusalHasAnotherIconAndWeightThanALoad() {
        click("Engines");
        Label refuses = node(".engine-verdict.refuses");
        Label loads = node(".engine-verdict.loads");

        assertThat(refuses.getGraphic().toString())
                .isNotEqualTo(loads.getGraphic().toString());
        assertThat(refuses.getFont()).isNotEqualTo(loads.getFont());
    }

    @SystemTest
    @Test
    void theFontThatTheDescriptorNamesIsAttachedInOneClick() {
        Path file = new Specimen(TestFonts.installed("DejaVuSans-Bold.ttf"), 24, folder).file();
        assertThat(Run.of("check", file).succeeded())
                .contains("names DejaVu Sans Bold, which is installed: add --font ");
        open(file);

        click("#attach-named-font");

        assertThat(window.workspace().settings().get(FontSettings.FONT).orElseThrow())
                .hasFileName("DejaVuSans-Bold.ttf");
        assertThat(words(list())).contains("Made from").doesNotContain("Source font");
    }

    @SystemTest
    @Test
    void theWeightThatTheDescriptorLeavesOutIsFoundOnAttaching() {
        Path file = folder.resolve("medium.fnt");
        Run.of("atlas", "M PLUS 2 Medium", "-o", file, "--size", "20").succeeded();
        open(file);

        click("#attach-named-font");

        assertThat(words(list())).contains("No findings").anyMatch(word -> word.startsWith("M PLUS 2 Medium at 20 px"));
    }

    @SystemTest
    @Test
    void thePickerPreviewsItsRowsAndEnterTakesThePlainStyle() {
        click("#font-picker");
        write("dejavu sans");
        settle();

        ListView<InstalledFont> list = node("#installed-fonts");
        assertThat(list.getItems())
                .extracting(InstalledFont::name)
                .containsSubsequence("DejaVu Sans Book", "DejaVu Sans Bold");
        assertThat(this.<ImageView>node("#installed-fonts .list-cell:selected .sample")
                        .getImage())
                .isNotNull();

        type(KeyCode.ENTER);
        settle();
        assertThat(text("#font-picker")).isEqualTo("DejaVu Sans Book");
    }

    private void press(KeyCode key, Node thenFocused) {
        type(key);
        settle();
        assertThat(thenFocused.isFocused()).as("%s after %s", thenFocused, key).isTrue();
    }

    private ListView<?> list() {
        return lookup("#findings").match(ListView.class::isInstance).query();
    }

    private double emPixels() {
        return window.workspace()
                .subjectProperty()
                .get()
                .outlines()
                .orElseThrow()
                .first()
                .emPixels();
    }

    /** Every text, prompt and tooltip under a node. */
    private static List<String> words(Node node) {
        Stream<String> own = Stream.of(
                node instanceof Labeled label ? label.getText() : null,
                node instanceof TextInputControl field ? field.getPromptText() : null,
                node.getAccessibleHelp());
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(
                        own.filter(Objects::nonNull),
                        children.stream().filter(Node::isVisible).flatMap(child -> words(child).stream()))
                .toList();
    }

    private Path atlas(Fault... faults) {
        Specimen specimen = new Specimen(TestFonts.SERIF_ITALIC, 24, folder);
        Stream.of(faults).forEach(fault -> fault.plantIn(specimen));
        return specimen.file();
    }
}
