package org.glyphscope.ui;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.glyphscope.inspect.Source;
import org.glyphscope.pack.Extent;
import org.glyphscope.stage.Inspector;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.Preferences;

/** Runs the window on the user's screen. */
public final class Desktop {
    private Desktop() {}

    public static String version() {
        return Objects.requireNonNullElse(Desktop.class.getPackage().getImplementationVersion(), "(development)");
    }

    /** Starts the toolkit on another thread. If that fails, {@link #open} says why. */
    public static void preload() {
        var _ = CompletableFuture.runAsync(Toolkit::start, Thread.ofPlatform().daemon()::start);
    }

    /** Returns when the user has closed the window. The source is worked out once the toolkit has started. */
    public static void open(Inspector inspector, Supplier<Source> source, InitialView initialView) {
        Toolkit.start();
        Source start = source.get();
        Preferences preferences = Preferences.load();
        CompletableFuture<Stage> closed = new CompletableFuture<>();
        Stage stage = Toolkit.onFxThread(Stage::new);
        MainWindow window = Toolkit.onFxThread(() -> {
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            preferences.limitWindowTo(new Extent((int) screen.getWidth(), (int) screen.getHeight()));
            MainWindow made =
                    new MainWindow(stage, inspector, new SystemDialogs(stage), preferences, start, initialView);
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (_, failure) -> made.workspace().fail(failure));
            stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(stage));
            made.offerStart();
            made.fitScreen();
            made.showPictureFirst();
            return made;
        });
        // Three tasks, with results handed over between them: the views' first work goes on while the controls are
        // styled, and the first frame already has its picture.
        Toolkit.onFxThread(window::layOutAndCheckIdle);
        Platform.runLater(stage::show);
        closed.join();
        preferences.save();
        window.workspace().awaitEnd();
        Platform.exit();
    }
}
