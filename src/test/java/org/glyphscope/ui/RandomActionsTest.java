package org.glyphscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import org.glyphscope.BdfFont;
import org.glyphscope.TestFonts;
import org.glyphscope.cli.Run;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.ui.kit.Toolkit;
import org.glyphscope.ui.picture.FxImages;
import org.glyphscope.ui.picture.Surface;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Two thousand random actions, in bursts with no waiting inside them. After each burst nothing may have been thrown,
 * and the window must show by itself what it shows when it is laid out and painted afresh. {@code -Dseed=N} tries other
 * actions.
 */
class RandomActionsTest extends WindowTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int BURSTS = 50;
    private static final int ACTIONS = 40;

    /** Painting can ask for work, as the grid does for its thumbnails, so one idle pulse is not enough. */
    private static final int QUIET_PULSES = 4;

    /** After this a user presses Stop, as for a huge size that was typed by chance. */
    private static final int PATIENCE_SECONDS = 10;

    /** Where the window reports a failure of its background work that is not the input's fault. */
    private final Logger log = Logger.getLogger("glyphscope");

    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
    private final Handler logged = new StreamHandler() {
        @Override
        public synchronized void publish(LogRecord entry) {
            Optional.ofNullable(entry.getThrown()).ifPresent(thrown::add);
        }
    };
    private Thread.UncaughtExceptionHandler usual;

    @TempDir
    Path folder;

    @BeforeEach
    void catchEverything() {
        usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> thrown.add(failure));
        log.addHandler(logged);
    }

    @AfterEach
    void stopCatching() {
        log.removeHandler(logged);
        Thread.setDefaultUncaughtExceptionHandler(usual);
    }

    @Test
    void afterEachBurstNothingWasThrownAndNothingIsStale() throws Exception {
        Path atlas = atlas("ui.fnt", "--size", 24);
        List<Path> sources = List.of(
                Files.copy(TestFonts.SERIF_ITALIC, folder.resolve("serif.ttf")),
                new BdfFont().glyph('A', 10, 1, 12, "4000", "A040").save(folder.resolve("tiny.bdf")),
                atlas,
                atlas("paged.fnt", "--size", 28, "--page-size", 64, "--spacing", 0),
                atlas("field.fnt", "--size", 24, "--raster", "sdf"));
        Path screenshot = screenshotOf(atlas);
        RandomUser user = Toolkit.onFxThread(() -> new RandomUser(window.scene(), dialogs, sources, screenshot, SEED));

        for (int burst = 0; burst < BURSTS; burst++) {
            List<String> actions = new ArrayList<>();
            for (int i = 0; i < ACTIONS; i++) {
                actions.add(Toolkit.onFxThread(() -> act(user)));
            }
            interact(user::closeOtherWindows);
            awaitIdle();

            String story = "seed %d, burst %d:%n%s%n".formatted(SEED, burst, String.join("\n", actions));
            Rect stale = Toolkit.onFxThread(() -> staleArea(window.scene()));
            if (!thrown.isEmpty()) {
                throw new AssertionError("Thrown in " + story, thrown.getFirst());
            }
            assertThat(stale).as("what was stale after %s", story).isEqualTo(Rect.EMPTY);
        }
    }

    private String act(RandomUser user) {
        try {
            return user.act();
        } catch (RuntimeException failure) {
            thrown.add(failure);
            return failure.toString();
        }
    }

    private Path atlas(String name, Object... options) {
        Path file = folder.resolve(name);
        Run.of(Stream.concat(Stream.of("atlas", TestFonts.SANS, "-o", file), Stream.of(options))
                        .toArray())
                .succeeded();
        return file;
    }

    private Path screenshotOf(Path atlas) {
        Path file = folder.resolve("game.png");
        Run.of(
                        "render",
                        atlas,
                        "-o",
                        file,
                        "--picture",
                        "reference",
                        "--text",
                        "Try Again",
                        "--scale",
                        1.25,
                        "--box",
                        "220x60",
                        "--offset",
                        "20,10",
                        "--background",
                        "#28344c")
                .succeeded();
        return file;
    }

    /** Only JavaFX's own pulses may lay out and paint here, so it does not call settle(). */
    private void awaitIdle() throws InterruptedException {
        CountDownLatch idle = new CountDownLatch(1);
        AnimationTimer pulses = new AnimationTimer() {
            private int quiet;

            @Override
            public void handle(long now) {
                boolean busy = window.workspace().background().busy().get()
                        || !ForkJoinPool.commonPool().isQuiescent();
                quiet = busy ? 0 : quiet + 1;
                if (quiet == QUIET_PULSES) {
                    stop();
                    idle.countDown();
                }
            }
        };
        Platform.runLater(pulses::start);
        if (!idle.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            Platform.runLater(window.workspace()::cancel);
            assertThat(idle.await(2, TimeUnit.MINUTES)).as("idle after Stop").isTrue();
        }
    }

    /** Both pictures are taken in one turn of the FX thread, so that no caret blinks between them. */
    private static Rect staleArea(Scene scene) {
        Pixels shown = FxImages.pixels(scene.snapshot(null));
        for (Node node : scene.getRoot().lookupAll("*")) {
            if (node instanceof Surface surface) {
                surface.repaint();
                Stream.iterate(surface.getParent(), Objects::nonNull, Parent::getParent)
                        .forEach(Parent::requestLayout);
            }
        }
        Surface.bringUpToDate(scene);
        Pixels fresh = FxImages.pixels(scene.snapshot(null));
        return shown.sameAs(fresh)
                ? Rect.EMPTY
                : IntStream.range(0, shown.width() * shown.height())
                        .mapToObj(i -> new Rect(i % shown.width(), i / shown.width(), 1, 1))
                        .filter(pixel -> shown.argb(pixel.x(), pixel.y()) != fresh.argb(pixel.x(), pixel.y()))
                        .reduce(Rect.EMPTY, Rect::union);
    }
}
