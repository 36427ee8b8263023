package org.glyphscope.ui;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javafx.stage.Stage;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Pixels;
import org.glyphscope.inspect.Source;
import org.glyphscope.pack.Extent;
import org.glyphscope.stage.Inspector;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.Notice;
import org.glyphscope.ui.model.Preferences;
import org.glyphscope.ui.model.Theme;

/** Takes a picture of the real window without a display. */
public final class Screenshot {
    /** Results can call for more work, as a laid-out grid does for its thumbnails. */
    private static final int IDLE_ROUNDS = 3;

    private static final long ROUND_MILLIS = 10;

    /** {@code viewOnly} leaves out the window around the view, and {@code magnification} runs from 1 to 4. */
    public record Request(InitialView initialView, Extent window, Theme theme, boolean viewOnly, int magnification) {
        public Request {
            if (window.width() < MainWindow.MIN_SIZE.width() || window.height() < MainWindow.MIN_SIZE.height()) {
                throw new BadInputException("The window is at least " + MainWindow.MIN_SIZE.width() + "x"
                        + MainWindow.MIN_SIZE.height() + ".");
            }
            Limit.PICTURE_PIXELS.check(
                    (long) window.width() * window.height() * magnification * magnification, "The screenshot");
        }
    }

    private Screenshot() {}

    public static Pixels take(Inspector inspector, Source source, Request request) {
        Toolkit.startHeadless();
        Preferences preferences = Preferences.forOneUse(request.window(), request.theme());
        Stage stage = Toolkit.onFxThread(Stage::new);
        MainWindow window = Toolkit.onFxThread(() -> {
            MainWindow shown = new MainWindow(
                    stage, inspector, new SystemDialogs(stage), preferences, source, request.initialView());
            stage.show();
            // Only the snapshot is wanted. Painting the screen too takes time, and throws for a window that is taller
            // than it.
            stage.setIconified(true);
            return shown;
        });
        try {
            awaitIdle(window);
            if (!request.viewOnly()) {
                // A control in the picture shows its setting, which so counts as used.
                Toolkit.onFxThread(() ->
                                SettingsInUse.controlledIn(stage.getScene().getRoot()))
                        .forEach(source.settings()::get);
            }
            return Toolkit.onFxThread(() -> {
                Notice notice = window.workspace().noticeProperty().get();
                if (notice != null && notice.kind() == Notice.Kind.ERROR) {
                    throw new BadInputException(notice.sentence());
                }

                return window.picture(request.viewOnly(), request.magnification());
            });
        } finally {
            Toolkit.onFxThread(() -> {
                stage.hide();
                return stage;
            });
            window.workspace().awaitEnd();
        }
    }

    /** Returns when the window is laid out and has no work left. Not for the FX thread. */
    static void awaitIdle(MainWindow window) {
        int idleRounds = 0;
        while (idleRounds < IDLE_ROUNDS) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(ROUND_MILLIS));
            idleRounds = Toolkit.onFxThread(window::layOutAndCheckIdle) ? idleRounds + 1 : 0;
        }
    }
}
