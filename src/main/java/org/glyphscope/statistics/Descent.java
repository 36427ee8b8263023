package org.glyphscope.statistics;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Finds a low point of a function that need not be smooth, by walking along one direction at a time in ever smaller steps. */
public final class Descent<T> {
    /** A direction in which a value can change. */
    @FunctionalInterface
    public interface Move<T> {
        T by(T value, double step);
    }

    private static final int MOST_STEPS = 6;

    private final ToDoubleFunction<T> loss;
    private T best;
    private double least;

    public Descent(T start, ToDoubleFunction<T> loss) {
        this.loss = loss;
        best = start;
        least = loss.applyAsDouble(start);
    }

    public T best() {
        return best;
    }

    public double least() {
        return least;
    }

    /** Moves to a value if it is lower there, and says whether it was. */
    public boolean offer(T value) {
        if (value.equals(best)) {
            return false;
        }
        double there = loss.applyAsDouble(value);
        if (there >= least) {
            return false;
        }
        best = value;
        least = there;
        return true;
    }

    /** For each size of step, follows each move for as long as it leads down. */
    public void walk(List<Move<T>> moves, double... steps) {
        for (double step : steps) {
            for (Move<T> move : moves) {
                if (!follow(move, step)) {
                    follow(move, -step);
                }
            }
        }
    }

    /** Tries evenly spaced places on both sides, for a function that is flat in places. */
    public void scan(Move<T> move, double step, int each) {
        T center = best;
        for (int place = 1; place <= each; place++) {
            offer(move.by(center, place * step));
            offer(move.by(center, -place * step));
        }
    }

    private boolean follow(Move<T> move, double step) {
        int taken = 0;
        while (taken < MOST_STEPS && offer(move.by(best, step))) {
            taken++;
        }
        return taken > 0;
    }
}
