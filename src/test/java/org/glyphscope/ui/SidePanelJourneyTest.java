package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Rule;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.PageSize;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Setting;
import org.glyphscope.ui.kit.Folds;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;

class SidePanelJourneyTest extends WindowTest {
    private static final List<ViewName> VIEWS = List.of(ViewName.GLYPH, ViewName.ATLAS, ViewName.BATCH);

    @Test
    void noViewsPanelScrollsInTheDefaultWindow() {
        resize(1000, 900);
        for (ViewName view : VIEWS) {
            showView(view);
            ScrollPane panel = node(".side-panel");
            assertThat(panel.getContent().getLayoutBounds().getHeight())
                    .as(view.title())
                    .isLessThanOrEqualTo(panel.getViewportBounds().getHeight());
        }
    }

    @Test
    void exportIsInSightInTheSmallestWindow() {
        resize(960, 640);
        showView(ViewName.ATLAS);

        Node export = node("#export-atlas");
        Bounds bounds = export.localToScene(export.getLayoutBounds());
        assertThat(bounds.getMaxY()).isLessThan(640);
    }

    @Test
    void aFoldedSectionOpensWhenItsSettingChangesAndThenCountsIt() {
        assertThat(lookup("#edge").tryQuery()).isEmpty();

        interact(() -> window.workspace().set(FontSettings.EDGE, 2.0));
        settle();
        assertThat(lookup("#edge").tryQuery()).isPresent();

        click("STYLE");
        assertThat(lookup("#edge").tryQuery()).isEmpty();
        assertThat(lookup("1 changed").tryQuery()).isPresent();
        assertThat(this.<Node>node("STYLE").getAccessibleText()).isEqualTo("Style, folded. Changed: Edge");

        shortcut(KeyCode.Z);
        assertThat(lookup("1 changed").tryQuery()).isEmpty();
    }

    @Test
    void aStretchedScaleShowsBothAxesUntilTheyAreJoined() {
        showView(ViewName.BATCH);
        assertThat(Folds.isShown(node("#scale-y"))).isFalse();

        interact(() -> window.workspace().set(DrawSettings.SCALE, new Point(2, 3)));
        settle();
        assertThat(Folds.isShown(node("#scale-y"))).isTrue();

        click("#scale-apart");
        assertThat(valueOf(DrawSettings.SCALE)).isEqualTo(new Point(2, 2));
        assertThat(Folds.isShown(node("#scale-y"))).isFalse();
    }

    @Test
    void setsAreTickedByNameAndRangesTyped() {
        showView(ViewName.ATLAS);
        assertThat(text("#charset")).isEqualTo("ASCII");

        click("#charset");
        assertThat(lookup("191").tryQuery()).as("Latin-1's count").isPresent();
        clickOn("Cyrillic");
        write("pol", 0).push(KeyCode.ENTER).push(KeyCode.TAB);
        write("U+2190", 0).push(KeyCode.ENTER).push(KeyCode.ESCAPE);
        settle();

        assertThat(valueOf(AtlasSettings.CHARSET)).contains("ascii,cyrillic,polish,U+2190");
        assertThat(text("#charset")).isEqualTo("ASCII, Cyrillic, Polish, U+2190");
        assertThat(lookup("#ticks").tryQuery()).isEmpty();
    }

    @Test
    void theKeyboardAloneChoosesASetAndAPageSize() {
        showView(ViewName.ATLAS);
        interact(this.<Node>node("#charset")::requestFocus);

        push(KeyCode.SPACE).write("greek", 0).push(KeyCode.ENTER).push(KeyCode.ESCAPE);
        push(KeyCode.TAB).write("512", 0).push(KeyCode.ENTER);
        settle();

        assertThat(text("#charset")).isEqualTo("ASCII, Greek");
        assertThat(text("#page-size")).isEqualTo("512 x 512");
    }

    @Test
    void aRuleIsIgnoredByItsTitle() {
        click("#ignore");
        write("neighbours", 0).push(KeyCode.ENTER).push(KeyCode.ESCAPE);
        settle();

        assertThat(valueOf(CheckSettings.IGNORE)).containsExactly(Rule.BLEED);
        assertThat(text("#ignore")).isEqualTo("Neighbours bleed in");
    }

    @Test
    void aLabelStandsForItsValue() {
        showView(ViewName.ATLAS);

        choose("#page-size", "512 x 512");
        assertThat(valueOf(AtlasSettings.PAGE_SIZE)).isEqualTo(new PageSize.Fixed(new Extent(512, 512)));
        choose("#language", "Japanese");
        assertThat(valueOf(FontSettings.LANGUAGE)).contains("ja");
        choose("#language", "The font's own");
        assertThat(valueOf(FontSettings.LANGUAGE)).isEqualTo(Optional.empty());
    }

    @Test
    void noControlShowsTheCommandLinesSpelling() {
        for (ViewName view : VIEWS) {
            showView(view);
            for (Node header : lookup(".section .header").queryAll()) {
                if (Folds.isShown(header) && header.getAccessibleText().contains("folded")) {
                    click(header);
                }
            }
            List<String> words = lookup(".section .rows *").queryAll().stream()
                    .flatMap(SidePanelJourneyTest::wordsOf)
                    .filter(Objects::nonNull)
                    .toList();

            assertThat(words)
                    .as(view.title())
                    .hasSizeGreaterThan(50)
                    .noneMatch(text ->
                            text.matches("(?s).*(--[a-z]|\\b(RULE|LIST|WxH|PX|auto|ascii|gray8|msdf-json)\\b).*"));
        }
    }

    private static Stream<String> wordsOf(Node node) {
        Stream<String> own =
                switch (node) {
                    case Labeled label -> Stream.of(label.getText());
                    case TextInputControl field -> Stream.of(field.getText(), field.getPromptText());
                    case ComboBox<?> box -> choicesOf(box);
                    default -> Stream.empty();
                };
        return Stream.concat(own, Stream.of(node.getAccessibleHelp()));
    }

    private static <T> Stream<String> choicesOf(ComboBox<T> box) {
        return box.getItems().stream().map(box.getConverter()::toString);
    }

    private <T> T valueOf(Setting<T> setting) {
        return window.workspace().settings().get(setting);
    }

    private void resize(int width, int height) {
        interact(() -> {
            window.scene().getWindow().setWidth(width);
            window.scene().getWindow().setHeight(height);
        });
        settle();
    }
}
