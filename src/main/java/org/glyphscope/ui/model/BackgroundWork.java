package org.glyphscope.ui.model;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.util.Duration;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/** Runs the window's work off the FX thread, and tells how busy it is. */
public final class BackgroundWork implements AutoCloseable {
    private static final long PROGRESS_NANOS = 50_000_000;
    private static final Duration SLOW_AFTER = Duration.millis(200);
    private static final Duration COLLECT_AFTER = Duration.seconds(2);

    /** How far the step that reported last has come. */
    public record Progress(String step, double share) {}

    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("background-", 0).factory());
    private final ObservableSet<Job> running = FXCollections.observableSet();
    private final BooleanBinding busy = Bindings.isNotEmpty(running);
    private final ReadOnlyObjectWrapper<@Nullable Progress> progress = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper slow = new ReadOnlyBooleanWrapper();
    private volatile long lastReport = System.nanoTime();

    /** Runs one request at a time: each cancels the one before. */
    final class Lane {
        private Job latest = Job.unwatched();

        /** Hands the outcome to the FX thread, unless the request has been cancelled by then. */
        <V> void submit(Function<Job, V> work, Consumer<V> onResult, Consumer<Throwable> onFailure) {
            latest.cancel();
            if (threads.isShutdown()) {
                return;
            }
            Job job = new Job(BackgroundWork.this::report);
            latest = job;
            running.add(job);
            threads.execute(() -> {
                Runnable outcome = attempt(job, work, onResult, onFailure);
                Platform.runLater(() -> finish(job, outcome));
            });
        }

        void cancel() {
            latest.cancel();
        }
    }

    BackgroundWork() {
        PauseTransition wait = new PauseTransition(SLOW_AFTER);
        wait.setOnFinished(_ -> slow.set(true));
        busy.subscribe(working -> {
            wait.stop();
            slow.set(false);
            if (working) {
                wait.playFromStart();
            }
        });
        collectAfterWork();
    }

    /**
     * The collector would wait until the heap is nearly half full, and lets it grow to gigabytes first. A collection soon after
     * work gives memory back. It runs beside the window, and does not pause it: see jvm.options.
     */
    private void collectAfterWork() {
        PauseTransition wait = new PauseTransition(COLLECT_AFTER);
        wait.setOnFinished(_ -> Thread.ofPlatform().daemon().name("collect").start(System::gc));
        busy.subscribe((_, working) -> {
            if (!working) {
                wait.play();
            }
        });
    }

    Lane lane() {
        return new Lane();
    }

    public BooleanBinding busy() {
        return busy;
    }

    /** Whether it has been busy for long enough to say so. A mark for work that ends sooner would only flicker. */
    public ReadOnlyBooleanProperty slow() {
        return slow.getReadOnlyProperty();
    }

    /** Null when idle, or before any step has reported. */
    public ReadOnlyObjectProperty<@Nullable Progress> progressProperty() {
        return progress.getReadOnlyProperty();
    }

    void cancelAll() {
        running.forEach(Job::cancel);
    }

    /** Cancels everything and takes no more. {@link #awaitEnd} waits for the threads. */
    @Override
    public void close() {
        cancelAll();
        threads.shutdown();
    }

    /** Not for the FX thread. */
    void awaitEnd() {
        threads.close();
    }

    private static <V> Runnable attempt(
            Job job, Function<Job, V> work, Consumer<V> onResult, Consumer<Throwable> onFailure) {
        try {
            job.checkpoint();
            V result = work.apply(job);
            return () -> onResult.accept(result);
        } catch (RuntimeException | Error failure) {
            return () -> onFailure.accept(failure);
        }
    }

    private void finish(Job job, Runnable outcome) {
        try {
            if (!job.isCancelled()) {
                outcome.run();
            }
        } finally {
            running.remove(job);
            if (running.isEmpty()) {
                progress.set(null);
            }
        }
    }

    private void report(String step, int done, int total) {
        long now = System.nanoTime();
        if (now - lastReport > PROGRESS_NANOS) {
            lastReport = now;
            Platform.runLater(() ->
                    progress.set(running.isEmpty() ? null : new Progress(step, done / Math.max(1.0, total))));
        }
    }
}
