package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class LaunchJourneyTest extends WindowTest {
    @Test
    void thePanesFollowThePictureWithoutMovingItAndTheGridTakesTheFocus() throws TimeoutException {
        Bounds whole = pictureBounds();
        interact(window::showPictureFirst);
        settle();
        assertThat(lookup("#glyph-grid").tryQuery()).isEmpty();
        assertThat(pictureBounds()).isEqualTo(whole);

        Window stage = window.scene().getWindow();
        interact(() -> Event.fireEvent(stage, new WindowEvent(stage, WindowEvent.WINDOW_SHOWN)));
        WaitForAsyncUtils.waitFor(
                10, TimeUnit.SECONDS, () -> lookup("#glyph-grid").tryQuery().isPresent());
        settle();

        assertThat(pictureBounds()).isEqualTo(whole);
        assertThat(window.scene().getFocusOwner()).isSameAs(node("#glyph-grid"));
        assertThat(text("#sample")).startsWith("Sphinx");
    }

    private Bounds pictureBounds() {
        return bounds(window.view().picture()).query();
    }
}
