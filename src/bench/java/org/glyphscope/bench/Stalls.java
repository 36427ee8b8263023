package org.glyphscope.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextArea;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.model.ViewName;

/**
 * The longest that the FX thread is kept from its next task while a user works in the largest font. A probe is queued
 * again as soon as it has run, and whatever the thread did between two probes counts as one task.
 */
final class Stalls {
    private static final int STEPS = 60;
    private static final long STEP_NANOS = 30_000_000;
    private static final long PROBE_NANOS = 500_000;
    private static final double FRAME_MILLIS = 1000 / 60.0;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private Stalls() {}

    static void run(Path font) {
        try (DrivenWindow window = new DrivenWindow(DrivenWindow.source(font, "all"), ViewName.GLYPH)) {
            for (ViewName view : List.of(ViewName.GLYPH, ViewName.ATLAS, ViewName.BATCH)) {
                window.settle(workspace -> workspace.viewProperty().set(view));
                actions(window).forEach((name, action) -> {
                    perform(window, action); // Once unmeasured, to load the classes.
                    report(view.title() + ", " + name, probe(() -> perform(window, action)));
                });
            }
        }
    }

    private static Map<String, IntConsumer> actions(DrivenWindow window) {
        Map<String, IntConsumer> actions = new LinkedHashMap<>();
        actions.put("typing", step -> {
            TextArea sample = (TextArea) window.node("#sample");
            sample.replaceText(
                    step == 0 ? 0 : sample.getLength(), sample.getLength(), Character.toString('漢' + 37 * step));
        });
        actions.put("zooming", step -> window.camera().step(step % 20 < 10 ? 1 : -1));
        actions.put(
                "panning",
                step -> window.camera()
                        .centerOn(
                                window.camera().shot().x() + (step % 20 < 10 ? 3 : -3),
                                window.camera().shot().y()));
        actions.put("scrolling the grid", step -> {
            ScrollBar bar = (ScrollBar) window.node("#glyph-grid").getParent().lookup(".scroll-bar");
            bar.setValue(bar.getMax() * step / STEPS);
        });
        actions.put(
                "dragging the size",
                step -> window.workspace().set(FontSettings.SIZE, 32.0 - Math.min(step, STEPS - 1 - step) % 12));
        return actions;
    }

    private static void perform(DrivenWindow window, IntConsumer action) {
        for (int i = 0; i < STEPS; i++) {
            int step = i;
            Platform.runLater(() -> action.accept(step));
            LockSupport.parkNanos(STEP_NANOS);
        }
        window.settle(_ -> {});
    }

    /** The FX thread's processor time between one probe and the next, in milliseconds. */
    private static List<Double> probe(Runnable work) {
        List<Double> tasks = new ArrayList<>();
        CompletableFuture<?> done = CompletableFuture.runAsync(work);
        long last = Toolkit.onFxThread(THREADS::getCurrentThreadCpuTime);
        while (!done.isDone()) {
            LockSupport.parkNanos(PROBE_NANOS);
            long now = Toolkit.onFxThread(THREADS::getCurrentThreadCpuTime);
            tasks.add((now - last) / 1e6);
            last = now;
        }
        done.join();
        return tasks;
    }

    private static void report(String action, List<Double> tasks) {
        System.out.printf(
                Locale.ROOT,
                "  %-26s longest task %5.1f ms, %d over one frame%n",
                action,
                Collections.max(tasks),
                tasks.stream().filter(millis -> millis > FRAME_MILLIS).count());
    }
}
