package org.glyphscope.game.fit;

/**
 * How well a replay agrees with the screenshot. Each is a share, from 0 to 1.
 *
 * @param explained of the pixels that have ink in either, those that match
 * @param misfit those that do not, against the pixels on the ink's edge. The inside of a stroke would match in any font
 * @param edges how many pixels lie on the ink's edge, where the scenery is known well enough to tell
 * @param merged of the pixels just beside the ink, those that have its colour, as beside the corner of a shape
 * @param gain of all that sets these pixels apart from the scenery, what the replay accounts for
 */
public record Agreement(double explained, double misfit, double gain, int edges, double merged) {
    /** Fewer pixels could agree by chance. */
    private static final int LEAST_EDGES = 40;

    /** Whether the replay proves the text and its state. A similar typeface reaches a gain of about 0.8, with a misfit of 0.3. */
    public boolean isProof() {
        return edges >= LEAST_EDGES && (misfit < 0.13 && gain > 0.87 || misfit < 0.04 && gain > 0.6);
    }

    /** Whether these may be the right glyphs, under a state that is still wrong. */
    boolean isPromising() {
        return isNear(0.5, 0.7);
    }

    /** Whether most of these may be the right glyphs. */
    boolean isPlausible() {
        return isNear(0.8, 0.55);
    }

    private boolean isNear(double mostMisfit, double leastGain) {
        return edges >= LEAST_EDGES / 2 && misfit < mostMisfit && gain > leastGain && (merged < 0.4 || gain > 0.88);
    }

    /** Whether there is nothing left for another state to explain. */
    boolean isExact() {
        return misfit < 0.002 && gain > 0.97;
    }
}
