package org.glyphscope.ui;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.glyphscope.inspect.Inspector;
import org.glyphscope.inspect.Source;

/** Runs the window on the user's screen. */
public final class Desktop {
    private Desktop() {}

    public static String version() {
        return Objects.requireNonNullElse(Desktop.class.getPackage().getImplementationVersion(), "(development)");
    }

    /** Returns when the user has closed the window. The source is worked out once the toolkit has started. */
    public static void open(Inspector inspector, Supplier<Source> source, Opening opening) {
        Toolkit.start();
        Source start = source.get();
        Preferences preferences = Preferences.load();
        CompletableFuture<MainWindow> closed = new CompletableFuture<>();
        Toolkit.onFxThread(() -> {
            Stage stage = new Stage();
            MainWindow window = new MainWindow(stage, inspector, new SystemDialogs(stage), preferences, start, opening);
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (_, failure) -> window.workspace().fail(failure));
            stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(window));
            window.fitScreen();
            stage.show();
            return window;
        });
        MainWindow window = closed.join();
        preferences.save();
        window.workspace().awaitEnd();
        Platform.exit();
    }
}
