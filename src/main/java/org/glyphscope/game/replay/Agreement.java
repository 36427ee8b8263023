package org.glyphscope.game.replay;

/**
 * How well a replay agrees with the screenshot. Each is a share, from 0 to 1.
 *
 * @param explained of the pixels that have ink in either, those that match
 * @param misfit those that do not, against the pixels on the ink's edge. The inside of a stroke would match in any font
 * @param edges how many pixels lie on the ink's edge, where the scenery is known well enough to tell
 * @param merged of the pixels just beside the ink, those that have its colour, as beside the corner of a shape
 * @param excess the loss on the ink against that just beside it, where it is all noise. It alone may be above 1
 * @param gain of all that sets these pixels apart from the scenery, what the replay accounts for
 */
public record Agreement(double explained, double misfit, double gain, int edges, double merged, double excess) {
    /** Fewer pixels could agree by chance. */
    private static final int LEAST_EDGES = 40;

    /** Whether the replay proves the text and its state. A similar typeface reaches a gain of about 0.8, with a misfit of 0.3. */
    public boolean isProof() {
        // On clean scenery, the same typeface rasterized at another size is close, but nowhere near the noise.
        boolean asNoisy = excess < 5 || gain > 0.965;
        return edges >= LEAST_EDGES && asNoisy && ((misfit < 0.13 && gain > 0.87) || (misfit < 0.04 && gain > 0.6));
    }

    /** Whether these may be the right glyphs, under a state that is still wrong. */
    public boolean isPromising() {
        // On rough scenery much of the loss is noise, which no replay removes.
        return isNear(0.5, excess < 0.8 ? 0.6 : 0.7);
    }

    /** Whether most of these may be the right glyphs. */
    public boolean isPlausible() {
        return isNear(0.8, 0.55);
    }

    private boolean isNear(double mostMisfit, double leastGain) {
        return edges >= LEAST_EDGES / 2 && misfit < mostMisfit && gain > leastGain && (merged < 0.4 || gain > 0.88);
    }

    /** Whether there is nothing left for another state to explain. */
    public boolean isExact() {
        return (misfit < 0.002 && gain > 0.97) || (misfit < 0.01 && excess < 0.8 && gain > 0.9);
    }
}
