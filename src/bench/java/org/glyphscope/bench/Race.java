package org.glyphscope.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.glyphscope.words.Words;

/** Runs two contenders in turns, so that whatever else the machine does falls on both alike. */
final class Race {
    /** Work that is timed from start to end. */
    @FunctionalInterface
    interface Work {
        void run() throws Exception;
    }

    // Each round's time in milliseconds, ascending.
    private final double[] ours;
    private final double[] theirs;

    private Race(int rounds) {
        ours = new double[rounds];
        theirs = new double[rounds];
    }

    /** Each contender does its work once and returns the milliseconds that count. */
    static Race run(int warmUps, int rounds, Callable<Double> us, Callable<Double> peer) throws Exception {
        Race race = new Race(rounds);
        for (int round = -warmUps; round < rounds; round++) {
            race.ours[Math.max(0, round)] = us.call();
            race.theirs[Math.max(0, round)] = peer.call();
        }
        Arrays.sort(race.ours);
        Arrays.sort(race.theirs);
        return race;
    }

    static Callable<Double> timed(Work work) {
        return () -> {
            long start = System.nanoTime();
            work.run();
            return (System.nanoTime() - start) / 1e6;
        };
    }

    /** How many times a whole process is run. */
    static int processRounds() {
        return Integer.getInteger("bench.rounds", 5);
    }

    void print(String work, String peer) {
        print(work, "Glyphscope", peer);
    }

    void print(String work, String us, String peer) {
        System.out.printf(
                Locale.ROOT,
                "  %s: %s %s, %s %s: %.2fx its speed%n",
                work,
                us,
                spread(ours),
                peer,
                spread(theirs),
                median(theirs) / median(ours));
    }

    private static String spread(double[] sorted) {
        int decimals = median(sorted) < 100 ? 2 : 0;
        return "%s ms (%s to %s)"
                .formatted(
                        Words.number(median(sorted), decimals),
                        Words.number(sorted[0], decimals),
                        Words.number(sorted[sorted.length - 1], decimals));
    }

    private static double median(double[] sorted) {
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }
}
