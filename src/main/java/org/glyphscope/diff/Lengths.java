package org.glyphscope.diff;

import org.glyphscope.words.Words;

/** When two lengths differ, and how a difference is said. All are in pixels. */
public final class Lengths {
    /** Descriptors round their fractions, and one in ems rounds them before they are scaled. */
    private static final double TOLERANCE = 0.005;

    private Lengths() {}

    public static boolean differ(double old, double now) {
        return orZero(now - old) != 0;
    }

    /** The difference, or 0 if it is only rounding. */
    static double orZero(double difference) {
        return Math.abs(difference) < TOLERANCE ? 0 : difference;
    }

    /** "2 px lower" or "2 px higher", by the sign. */
    static String said(double difference, String positive, String negative) {
        return Words.number(Math.abs(difference)) + " px " + (difference > 0 ? positive : negative);
    }
}
