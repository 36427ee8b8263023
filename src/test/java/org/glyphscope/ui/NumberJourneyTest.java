package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.settings.Settings;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;

/** Typing in number fields, where every key acts at once. */
class NumberJourneyTest extends WindowTest {
    @Test
    void aNumberOutOfRangeIsSaidAndLeavesNoPrefixInForce() {
        typeSlowly("#size", "3000");

        assertThat(settings()).isEqualTo(Settings.DEFAULTS);
        assertThat(text("#size")).isEqualTo("3000");
        assertThat(text("#notice")).isEqualTo("Size: '3000' is not a number from 1 to 2048. It stays at 32.");

        type(KeyCode.ENTER);
        assertThat(text("#size")).isEqualTo("32");
        assertThat(text("#notice")).contains("3000");
        assertThat(window.workspace().editor().nothingToUndo().get()).isTrue();
    }

    @Test
    void correctingTheNumberClearsTheSentence() {
        typeSlowly("#size", "32x");
        assertThat(text("#notice")).contains("'32x'");

        type(KeyCode.BACK_SPACE);

        assertNoError();
    }

    @Test
    void theStartOfANumberIsNoErrorUntilItIsEntered() {
        showView(ViewName.BATCH);
        typeSlowly("#scale", "0.");
        assertNoError();
        write("5", 0);
        assertThat(settings().get(DrawSettings.SCALE)).isEqualTo(Point.both(0.5));

        fill("#scale", "0");

        assertThat(text("#notice")).startsWith("Scale: '0'").endsWith("It stays at 0.5.");
    }

    @Test
    void aFractionInAWholeNumberLeavesNoPrefixInForce() {
        showView(ViewName.ATLAS);

        typeSlowly("#spacing", "7.5");

        assertThat(settings()).isEqualTo(Settings.DEFAULTS);
        assertThat(text("#notice")).contains("'7.5'");
    }

    @Test
    void aNumberThatGivesNoAtlasLeavesNoPrefixInForce() {
        interact(() -> window.workspace().setWords(AtlasSettings.PAGE_SIZE, List.of("64")));
        settle();

        typeSlowly("#size", "2000");

        assertThat(settings().get(FontSettings.SIZE)).isEqualTo(32);
        assertThat(text("#size")).isEqualTo("2000");
        assertThat(text("#notice")).contains("64");
    }

    @Test
    void oneUndoTakesBackAWholeNumber() {
        typeSlowly("#size", "48");
        typeSlowly("#size", "120");

        shortcut(KeyCode.Z);

        assertThat(text("#size")).isEqualTo("48");
    }

    /** Waits for each key's picture, and presses no Enter. */
    private void typeSlowly(String field, String number) {
        click(field);
        push(KeyCode.SHORTCUT, KeyCode.A);
        for (int i = 0; i < number.length(); i++) {
            write(number.charAt(i));
            settle();
        }
    }

    private Settings settings() {
        return Toolkit.onFxThread(window.workspace()::settings);
    }
}
