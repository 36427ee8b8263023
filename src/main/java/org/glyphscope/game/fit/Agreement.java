package org.glyphscope.game.fit;

/**
 * How well a replay agrees with the screenshot. Each is a share, from 0 to 1.
 *
 * @param explained of the pixels that have ink in either, those that match
 * @param misfit those that do not, against the pixels on the ink's edge. The inside of a stroke would match in any font
 * @param edges how many pixels lie on the ink's edge
 * @param merged of the pixels just beside the ink, those that have its colour, as beside the corner of a shape
 * @param gain of all that sets these pixels apart from the scenery, what the replay accounts for
 */
public record Agreement(double explained, double misfit, double gain, int edges, double merged) {
    /** Whether the replay proves the text and its state. */
    public boolean isProof() {
        return misfit < 0.1 && gain > 0.6;
    }

    /** Whether there is nothing left for another state to explain. */
    boolean isExact() {
        return misfit < 0.002 && gain > 0.97;
    }
}
