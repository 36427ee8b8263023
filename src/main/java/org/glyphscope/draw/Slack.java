package org.glyphscope.draw;

import java.util.ArrayList;
import java.util.List;

/**
 * One way in which a sound driver may stray from exact arithmetic.
 *
 * @param dx how far the sample is from the pixel's centre, in pixels
 * @param color what is added to the sample's red, green and blue, of 1
 */
record Slack(double dx, double dy, float color, float alpha) {
    static final Slack NONE = new Slack(0, 0, 0, 0);

    /** Two steps of the grid that corners are placed on: enough to cross any edge that a sample is exactly on. */
    private static final double REACH = 1.0 / 128;

    /** Every corner of what a filter's tolerance allows. */
    static List<Slack> extremes(Filter filter) {
        float error = filter.tolerance() / 255f;
        List<Slack> extremes = new ArrayList<>();
        for (int signs = 0; signs < 16; signs++) {
            extremes.add(new Slack(
                    REACH * sign(signs, 0), REACH * sign(signs, 1), error * sign(signs, 2), error * sign(signs, 3)));
        }
        return extremes;
    }

    private static int sign(int signs, int bit) {
        return (signs >> bit & 1) == 0 ? -1 : 1;
    }
}
