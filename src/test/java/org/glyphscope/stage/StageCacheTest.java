package org.glyphscope.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StageCacheTest {
    private final Inspector inspector = new Inspector();
    private final List<Stage<Integer>> stages = new ArrayList<>();
    private final AtomicInteger computed = new AtomicInteger();
    private final CompletableFuture<Boolean> started = new CompletableFuture<>();
    private final CompletableFuture<Boolean> mayEnd = new CompletableFuture<>();

    /** Counts its computations, each of which lasts until the test lets it end. */
    private final Stage<Integer> slow = Stage.of("slow", in -> {
        computed.incrementAndGet();
        started.complete(true);
        mayEnd.join();
        in.job().checkpoint();
        return in.get(FontSettings.FACE);
    });

    @Test
    void twoThreadsMayReadTwoStagesInOppositeOrders() {
        Phaser bothInside = new Phaser(2);
        for (int own : List.of(0, 1)) {
            stages.add(Stage.of("stage " + own, in -> {
                if (in.get(FontSettings.FACE) != own) {
                    return 10 * own;
                }
                bothInside.arriveAndAwaitAdvance();
                return in.get(stages.get(1 - own)) + 1;
            }));
        }

        CompletableFuture<Integer> one = inThread(() -> inspect(0).get(stages.get(0)));
        CompletableFuture<Integer> other = inThread(() -> inspect(1).get(stages.get(1)));

        assertThat(List.of(one.join(), other.join())).containsExactly(11, 1);
    }

    @Test
    void manyThreadsGetTheirOwnAnswersWhateverOrderTheirSettingsPutTheStagesIn() {
        int count = 6;
        for (int own : IntStream.range(0, count).toArray()) {
            stages.add(Stage.of("stage " + own, in -> {
                List<Integer> order = order(count, in.get(FontSettings.FACE));
                int place = order.indexOf(own);
                LockSupport.parkNanos(1000);
                return own + (place == 0 ? 0 : 10 * in.get(stages.get(order.get(place - 1))));
            }));
        }
        List<CompletableFuture<Boolean>> threads = IntStream.range(0, 8)
                .mapToObj(Random::new)
                .map(random -> inThread(() -> {
                    for (int seed : random.ints(300, 0, 12).toArray()) {
                        List<Integer> order = order(count, seed);
                        int digits = order.stream().reduce(0, (number, digit) -> 10 * number + digit);
                        assertThat(inspect(seed).get(stages.get(order.getLast())))
                                .isEqualTo(digits);
                    }
                    return true;
                }))
                .toList();

        threads.forEach(Parallel::join);
    }

    @Test
    void aCycleIsReportedByNameToEachThreadThatEntersIt() {
        Phaser bothInside = new Phaser(2);
        for (String name : List.of("hen", "egg")) {
            int next = 1 - stages.size();
            stages.add(Stage.of(name, in -> {
                if (computed.incrementAndGet() <= 2) {
                    bothInside.arriveAndAwaitAdvance();
                }
                return in.get(stages.get(next));
            }));
        }
        Stage<Integer> farm = Stage.of("farm", in -> in.get(stages.get(0)));

        CompletableFuture<Integer> one = inThread(() -> inspect(0).get(farm));
        CompletableFuture<Integer> other = inThread(() -> inspect(0).get(stages.get(1)));

        assertThatThrownBy(() -> Parallel.join(one)).hasMessage("A stage depends on itself: hen -> egg -> hen");
        assertThatThrownBy(() -> Parallel.join(other)).hasMessage("A stage depends on itself: egg -> hen -> egg");
    }

    @Test
    void threadsThatWantOneStageComputeItOnce() {
        CompletableFuture<Integer> first = inThread(() -> inspect(7).get(slow));
        started.join();
        CompletableFuture<Integer> second = waiting(Job.unwatched());

        mayEnd.complete(true);

        assertThat(List.of(first.join(), second.join())).containsExactly(7, 7);
        assertThat(computed).hasValue(1);
    }

    @Test
    void aWaitEndsWhenItsJobIsCancelled() {
        CompletableFuture<Integer> first = inThread(() -> inspect(7).get(slow));
        started.join();
        Job job = Job.unwatched();
        CompletableFuture<Integer> second = waiting(job);

        job.cancel();

        assertThatThrownBy(() -> Parallel.join(second)).isInstanceOf(CancellationException.class);
        mayEnd.complete(true);
        assertThat(first.join()).isEqualTo(7);
    }

    @Test
    void aWaitingThreadTakesOverWorkThatWasCancelled() {
        Job job = Job.unwatched();
        CompletableFuture<Integer> first =
                inThread(() -> inspector.inspect(face(7), job).get(slow));
        started.join();
        CompletableFuture<Integer> second = waiting(Job.unwatched());

        job.cancel();
        mayEnd.complete(true);

        assertThatThrownBy(() -> Parallel.join(first)).isInstanceOf(CancellationException.class);
        assertThat(second.join()).isEqualTo(7);
    }

    @Test
    void eachOfTwoSubjectsKeepsItsResults() {
        mayEnd.complete(true);
        for (int round = 0; round < 3; round++) {
            assertThat(inspect(1).get(slow)).isEqualTo(1);
            assertThat(inspect(1).beside("second", face(2)).get(slow)).isEqualTo(2);
        }

        assertThat(computed).hasValue(2);
    }

    @Test
    void aResourceIsSharedByBothSubjectsAndVariantsAndClosedOnce() {
        AtomicInteger closed = new AtomicInteger();
        Stage<AutoCloseable> resource = Stage.resource("resource", () -> closed::incrementAndGet);

        AutoCloseable opened = inspect(1).variant(face(3)).get(resource);

        assertThat(inspect(1).get(resource)).isSameAs(opened);
        assertThat(inspect(1).beside("second", face(2)).get(resource)).isSameAs(opened);
        inspector.close();
        inspector.close();
        assertThat(closed).hasValue(1);
    }

    @Test
    void aFileChangesItsStampWhenAnotherOfTheSameSizeAndTimeReplacesIt(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("page"), "old");
        Path newer = Files.writeString(folder.resolve("newer"), "new");
        Files.setLastModifiedTime(newer, Files.getLastModifiedTime(file));
        FileStamp before = FileStamp.of(file);
        assumeTrue(before.key() != null, "This file system gives files no identity.");

        Files.move(newer, file, StandardCopyOption.REPLACE_EXISTING);

        assertThat(before.again()).isNotEqualTo(before);
    }

    /** Asks for the slow stage on a new thread, and returns once that thread is waiting for it. */
    private CompletableFuture<Integer> waiting(Job job) {
        CompletableFuture<Thread> thread = new CompletableFuture<>();
        CompletableFuture<Integer> value = inThread(() -> {
            thread.complete(Thread.currentThread());
            return inspector.inspect(face(7), job).get(slow);
        });
        while (thread.join().getState() != Thread.State.TIMED_WAITING) {
            LockSupport.parkNanos(1000);
        }
        return value;
    }

    private Inspection inspect(int face) {
        return inspector.inspect(face(face), Job.unwatched());
    }

    private static Settings face(int face) {
        return Settings.DEFAULTS.with(FontSettings.FACE, face);
    }

    private static List<Integer> order(int count, int seed) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(order, new Random(seed));
        return order;
    }

    private static <T> CompletableFuture<T> inThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Thread.ofPlatform().daemon()::start);
    }
}
