package org.glyphscope.game.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.glyphscope.game.fit.Fitted;
import org.glyphscope.game.spot.Band;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;

/** Hands out a screenshot's bands, the most promising first, and keeps the lines that are found in them. */
final class BandQueue {
    /** So many are tried at once, after the first few. It does not depend on the cores, so that every machine gives the same answer. */
    private static final int BATCH = 6;

    /** One bright letter has twice as much. */
    private static final double LEAST_PROMISE = 8;

    private final Lettering lettering;
    private final Job job;
    private final List<Fitted> found = new ArrayList<>();

    BandQueue(Lettering lettering, Job job) {
        this.lettering = lettering;
        this.job = job;
    }

    List<Fitted> found() {
        return found;
    }

    /** Forgets some of the lines, and returns their text. */
    List<String> drop(Predicate<Fitted> unwanted) {
        List<String> dropped =
                found.stream().filter(unwanted).map(each -> each.line().text()).toList();
        found.removeIf(unwanted);
        return dropped;
    }

    /**
     * @param patience how many bands in a row may give nothing before the rest are left
     * @param isDone whether enough has been found
     */
    void search(List<Band> bands, int patience, Function<Band, List<Fitted>> attempt, BooleanSupplier isDone) {
        List<Band> waiting = remaining(bands);
        int tried = 0;
        for (int fruitless = 0; fruitless < patience && !waiting.isEmpty() && !isDone.getAsBoolean(); ) {
            job.progress("Looking for text", tried, tried + Math.min(waiting.size(), patience - fruitless));
            List<Band> batch = apart(waiting, Math.min(BATCH, 2 + tried));
            AtomicReferenceArray<List<Fitted>> results = new AtomicReferenceArray<>(batch.size());
            Parallel.forEach(batch.size(), i -> results.set(i, attempt.apply(batch.get(i))));
            tried += batch.size();
            fruitless += batch.size();
            for (int i = 0; i < batch.size(); i++) {
                if (keep(results.get(i))) {
                    fruitless = 0; // The band stays, for what else may stand in its row.
                } else {
                    waiting.remove(batch.get(i));
                }
            }
            waiting = remaining(waiting);
        }
    }

    /** The first that do not overlap, since one line is usually in several bands. */
    private static List<Band> apart(List<Band> waiting, int most) {
        List<Band> batch = new ArrayList<>();
        for (Band band : waiting.subList(0, Math.min(waiting.size(), 3 * BATCH))) {
            if (batch.size() < most
                    && batch.stream()
                            .allMatch(other ->
                                    other.bounds().intersection(band.bounds()).isEmpty())) {
                batch.add(band);
            }
        }
        return batch;
    }

    private List<Band> remaining(List<Band> bands) {
        List<Rect> taken = found.stream().map(fitted -> fitted.ink().grown(1)).toList();
        return bands.stream()
                .flatMap(band -> band.without(taken).stream())
                .filter(band -> band.promise() >= LEAST_PROMISE)
                .sorted(Comparator.comparingDouble(band ->
                        -band.promise() * lettering.likelihood(band.bounds().height())))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Of two lines in one place, the one that accounts for more is kept. Says whether any of these was. */
    private boolean keep(List<Fitted> lines) {
        boolean kept = false;
        for (Fitted line : lines) {
            List<Fitted> rivals =
                    found.stream().filter(other -> overlap(line, other)).toList();
            if (Fitted.worth(List.of(line)) > 1.02 * Fitted.worth(rivals)) {
                found.removeAll(rivals);
                found.add(line);
                kept = true;
            }
        }
        return kept;
    }

    private static boolean overlap(Fitted one, Fitted other) {
        Rect first = one.ink();
        Rect second = other.ink();
        return 5 * first.intersection(second).area() > 3 * Math.min(first.area(), second.area());
    }
}
