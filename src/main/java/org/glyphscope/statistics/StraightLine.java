package org.glyphscope.statistics;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The least-squares line through some points. */
public record StraightLine(double start, double slope) {
    /** @param loneSlope the slope to take when all the points have one x */
    public static StraightLine through(int count, IntToDoubleFunction x, IntToDoubleFunction y, double loneSlope) {
        double meanX = IntStream.range(0, count).mapToDouble(x).average().orElse(0);
        double meanY = IntStream.range(0, count).mapToDouble(y).average().orElse(0);
        double spread = 0;
        double together = 0;
        for (int i = 0; i < count; i++) {
            double across = x.applyAsDouble(i) - meanX;
            spread += across * across;
            together += across * (y.applyAsDouble(i) - meanY);
        }
        double slope = spread > 0 ? together / spread : loneSlope;
        return new StraightLine(meanY - slope * meanX, slope);
    }
}
