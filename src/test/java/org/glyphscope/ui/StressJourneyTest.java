package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import org.glyphscope.OpenGlTest;
import org.glyphscope.inspect.stress.StressResult;
import org.glyphscope.ui.kit.Table;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.ViewName;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

@OpenGlTest
class StressJourneyTest extends WindowTest {
    @Test
    void runSeeTheFirstBarsAndStop() throws TimeoutException {
        showView(ViewName.BATCH);
        choose("#picture-mode", "Stress");
        Table<StressResult> results = node("#stress-results");
        clickOn("#run-stress");
        WaitForAsyncUtils.waitFor(
                2,
                TimeUnit.MINUTES,
                () -> Toolkit.onFxThread(() -> results.getItems().size() >= 4));
        click("#stop-stress");

        assertThat(results.getItems())
                .hasSizeLessThan(32)
                .extracting(StressResult::contender)
                .startsWith("128 bytes", "32 bytes", "8 bytes", "Canvas (CPU)");
        assertThat(lookup(".stress-chart .progress-bar").queryAll()).hasSameSizeAs(results.getItems());
        assertThat(this.<Node>node("#run-stress").isVisible()).isTrue();
        assertNoError();
    }
}
