package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.engine.Engine;
import org.glyphscope.inspect.strings.StringRow;
import org.glyphscope.pack.Extent;
import org.glyphscope.settings.Settings;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Strings tab, on the bundled font at 32 px. */
class StringsJourneyTest extends WindowTest {
    private static final String TABLE = """
            key,en,de,ja
            MENU_QUIT,Quit,Beenden,
            RESET,Reset,Auf Standard zurücksetzen,初期化
            GOLD,<b>Gold</b> {0},,
            """;

    @TempDir
    Path folder;

    @Test
    void aTableIsOpenedFromTheEmptyTabAndListedWorstFirst() throws IOException {
        click("Strings");
        dialogs.willChoose(Files.writeString(folder.resolve("ui.csv"), TABLE));
        click("#open-strings");
        fill("#strings-box", "200x40");

        assertThat(rows())
                .extracting(row -> row.string().label())
                .startsWith("RESET (ja)", "RESET (de)")
                .hasSize(6);
        assertThat(rows().get(0).problem()).isEqualTo("has no glyph for '初', '期' and '化'");
        assertThat(rows().get(1).problem()).matches("is 4\\d\\d px wide in a 200 px box");
        assertThat(rows())
                .filteredOn(row -> row.string().key().equals("GOLD"))
                .allMatch(row -> row.width().startsWith("≥"));
        assertThat(text("#strings-summary")).isEqualTo("6 strings, 2 at fault");

        click("#close-strings");
        assertThat(lookup("#open-strings").tryQuery()).isPresent();
        assertNoError();
    }

    @Test
    void aChosenStringIsTheSampleInItsOwnBoxAndRewordingItKeepsTheTable() throws IOException {
        openTable(TABLE);
        click("STRINGS");
        fill("#key-box", "MENU_*=90x40");

        click("Beenden");
        assertThat(text("#sample")).isEqualTo("Beenden");
        assertThat(window.workspace().viewProperty().get()).isEqualTo(ViewName.BATCH);
        assertThat(TextSettings.sampleBox(settings())).contains(new Extent(90, 40));
        assertThat(table().getSelectionModel().getSelectedItem().string().text())
                .isEqualTo("Beenden");

        fill("#sample", "Ende");
        assertThat(TextSettings.sampleBox(settings())).contains(new Extent(90, 40));
        assertThat(rows()).hasSize(6);

        click("Quit");
        assertThat(text("#sample")).isEqualTo("Quit");
        assertNoError();
    }

    @Test
    void aColumnIsChosenEvenWhileAnothersStringIsTheSample() throws IOException {
        openTable(TABLE);
        click("Auf Standard zurücksetzen");

        clickOn("#column");
        click(lookup(".menu-item").lookup("en").<Node>query());

        assertThat(rows()).extracting(row -> row.string().column()).containsExactly("en", "en", "en");
        assertThat(text("#column")).isEqualTo("en");
        assertNoError();

        shortcut(KeyCode.Z);
        assertThat(table().getSelectionModel().getSelectedItem().string().label())
                .isEqualTo("RESET (de)");
    }

    @Test
    void aFindingsCardLeadsToItsStringAndItsFixMakesRoom() throws IOException {
        openTable(TABLE.replace("初期化", ""));
        click("Findings");
        click("#bring-box");
        write("200x40", 0).push(KeyCode.ENTER);
        settle();
        click("Findings (1)");
        click("A string does not fit its box");

        click("ui.csv: RESET (de)");
        assertThat(text("#sample")).isEqualTo("Auf Standard zurücksetzen");

        click("#fix");
        assertThat(text("#findings-summary")).isEqualTo("No findings");
        assertNoError();
    }

    @Test
    void whatWasNotCheckedIsAskedForByItsLink() throws IOException {
        clickOn("#bring-engine");
        click("LÖVE");
        assertThat(settings().get(CheckSettings.TARGET)).isEqualTo(Optional.of(Engine.LOVE));

        dialogs.willChoose(Files.writeString(folder.resolve("ui.csv"), "key,en\nGO,Go\n"));
        click("#bring-strings");
        assertThat(rows()).hasSize(1);

        click("Findings");
        assertThat(lookup("#bring-engine").tryQuery()).isEmpty();
        assertThat(lookup("#bring-strings").tryQuery()).isEmpty();
    }

    @Test
    void oneOfAHundredThousandStringsIsFoundAndChosenWithoutListingThemAgain() throws IOException {
        openTable(IntStream.range(0, 100_000)
                .mapToObj(row -> "LINE_" + row + (row == 76_543 ? ",Größe" : ",Line " + row))
                .collect(Collectors.joining("\n", "key,de\n", "\n")));
        List<StringRow> listed = rows();

        click("Line 10001");
        push(KeyCode.DOWN);
        settle();
        assertThat(text("#sample")).isEqualTo("Line 10002");
        assertThat(rows()).isSameAs(listed);

        fill("#strings-search", "GRÖß de");
        assertThat(text("#strings-summary")).isEqualTo("1 of 100,000 strings");
        push(KeyCode.DOWN);
        settle();
        assertThat(text("#sample")).isEqualTo("Größe");
    }

    private void openTable(String content) throws IOException {
        dialogs.willChoose(Files.writeString(folder.resolve("ui.csv"), content));
        shortcut(KeyCode.SHIFT, KeyCode.T);
    }

    private Settings settings() {
        return window.workspace().settings();
    }

    private TableView<StringRow> table() {
        return node("#strings");
    }

    private List<StringRow> rows() {
        return table().getItems();
    }
}
