package org.glyphscope.ui.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.ui.kit.Toolkit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.framework.junit5.ApplicationTest;

class CaptureTest extends ApplicationTest {
    private static final int SIDE = 700;

    private final List<Long> paintedPixels = new ArrayList<>();
    private Stage stage;
    private Surface pattern;

    @Override
    public void start(Stage primary) {
        pattern = new Surface() {
            @Override
            protected void paint(DevicePixels target, GraphicsContext lines) {
                paintedPixels.add(target.kept().area());
                target.fill(target.bounds(), Argb.WHITE);
                target.fill(toDevice(100, 100, 600, 300), 0xFFFF0000);
                lines.setFill(Color.BLUE);
                lines.fillRect(200, 400, 450, 250);
            }
        };
        StackPane root = new StackPane(pattern);
        root.setPadding(new Insets(7));
        stage = new Stage();
        stage.setScene(new Scene(root, SIDE + 14, SIDE + 14));
        stage.show();
    }

    @AfterEach
    void close() {
        interact(stage::hide);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4})
    void theTilesJoinWithoutASeamAndNoTurnPaintsMoreThanAMegapixel(int scale) {
        Pixels picture =
                Toolkit.onFxThread(() -> new Capture(pattern, scale)).take(Platform::runLater, Job.unwatched());

        Pixels expected = Pixels.filled(SIDE * scale, SIDE * scale, Argb.WHITE);
        expected.paste(Pixels.filled(500 * scale, 200 * scale, 0xFFFF0000), 100 * scale, 100 * scale);
        expected.paste(Pixels.filled(450 * scale, 250 * scale, 0xFF0000FF), 200 * scale, 400 * scale);
        assertThat(picture.sameAs(expected)).isTrue();
        assertThat(Toolkit.onFxThread(() -> List.copyOf(paintedPixels))).allMatch(count -> count <= 1_000_000);
    }

    @Test
    void cancellingStopsItBeforeTheNextTile() {
        Capture capture = Toolkit.onFxThread(() -> new Capture(pattern, 4));
        Job job = Job.unwatched();
        AtomicInteger turns = new AtomicInteger();
        Executor cancelling = tile -> {
            turns.incrementAndGet();
            job.cancel();
            Platform.runLater(tile);
        };

        assertThatThrownBy(() -> capture.take(cancelling, job)).isInstanceOf(CancellationException.class);
        assertThat(turns).hasValue(1);
    }

    @Test
    void heldKeysArriveLaterInTheirOrderAndAnUrgentOneAtOnce() {
        List<KeyCode> arrived = new ArrayList<>();
        interact(() -> {
            pattern.setOnKeyPressed(event -> arrived.add(event.getCode()));
            HeldInput input = new HeldInput(stage.getScene(), event -> ((KeyEvent) event).getCode() == KeyCode.PERIOD);
            press(pattern, KeyCode.A, KeyCode.PERIOD, KeyCode.B);
            input.release();
            input.release();
        });

        assertThat(arrived).containsExactly(KeyCode.PERIOD, KeyCode.A, KeyCode.B);
    }

    @Test
    void aHeldKeyDoesNotReachAControlThatAnEarlierOneTookAway() {
        List<KeyCode> arrived = new ArrayList<>();
        interact(() -> {
            pattern.setOnKeyPressed(event -> {
                arrived.add(event.getCode());
                stage.getScene().setRoot(new StackPane());
            });
            HeldInput input = new HeldInput(stage.getScene(), _ -> false);
            press(pattern, KeyCode.A, KeyCode.B);
            input.release();
        });

        assertThat(arrived).containsExactly(KeyCode.A);
    }

    private static void press(Surface target, KeyCode... keys) {
        for (KeyCode key : keys) {
            Event.fireEvent(target, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
        }
    }
}
