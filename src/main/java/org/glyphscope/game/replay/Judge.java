package org.glyphscope.game.replay;

/** Counts where a drawn layer agrees with the samples. */
final class Judge {
    /** A pixel matches when it is within this share of the ink's contrast, beyond what the scenery leaves in doubt. */
    private static final float TOLERANCE = 0.11f;

    /** The loss of a pixel that is off by a rounding. */
    private static final double LEAST_NOISE = 0.15;

    /** How far the ink stands from the scenery, from 0 to 1. The pixels that stand out most count most. */
    final float contrast;

    private final Samples samples;
    private final InkLayer ink;
    private final Tint tint;
    /** The place of those same pixels on the axis. An outlined glyph's is not its tint's. */
    private final float inkLevel;

    Judge(Samples samples, InkLayer ink, Tint tint) {
        this.samples = samples;
        this.ink = ink;
        this.tint = tint;
        double total = 1e-9;
        double distances = 0;
        double levels = 0;
        for (int i = 0; i < ink.touchedCount; i++) {
            int at = ink.touched[i];
            double distance = Math.abs(samples.bareError(at));
            total += distance * distance;
            distances += distance * distance * distance;
            levels += distance * distance * samples.level(at);
        }
        contrast = (float) (distances / total);
        inkLevel = (float) (levels / total);
    }

    /** Between two places across the screenshot. */
    Agreement between(double left, double right) {
        int[] xs = samples.lattice.xs;
        int firstColumn = Lattice.firstFrom(xs, left);
        int endColumn = Lattice.firstFrom(xs, right);
        Tally tally = new Tally();
        for (int rowStart = 0; rowStart < samples.lattice.size(); rowStart += xs.length) {
            for (int at = rowStart + firstColumn; at < rowStart + endColumn; at++) {
                if (samples.hidden[at] || ink.cover[at] > 0) {
                    count(at, tally);
                }
            }
        }
        return new Agreement(
                1 - tally.wrong / tally.inked,
                tally.wrong / tally.edges,
                1 - tally.loss / tally.bareLoss,
                tally.edges,
                tally.merged / tally.beside,
                (tally.loss - tally.lossBeside) / tally.inked / (LEAST_NOISE + tally.lossBeside / tally.beside));
    }

    /** What is divided by starts at 1. */
    private static final class Tally {
        double wrong;
        double merged;
        double loss;
        double lossBeside;
        double inked = 1;
        int edges = 1;
        double beside = 1;
        double bareLoss = 1;
    }

    private void count(int at, Tally tally) {
        float error = samples.error(ink, tint, at);
        float doubt = 1.5f / samples.weights[at];
        boolean differs = Math.abs(error) > TOLERANCE * contrast + doubt;
        boolean covered = ink.cover[at] > InkLayer.FAINTEST;
        boolean onEdge = isEdge(at, at - 1) || isEdge(at, at - samples.lattice.xs.length);
        tally.wrong += differs ? 1 : 0;
        tally.inked += differs || covered ? 1 : 0;
        tally.edges += onEdge && doubt < 0.2 * contrast ? 1 : 0;
        tally.bareLoss += samples.bareLosses[at];
        float loss = samples.loss(at, error);
        tally.loss += loss;
        tally.lossBeside += covered ? 0 : loss;
        tally.beside += covered ? 0 : 1;
        tally.merged += !covered && Math.abs(samples.level(at) - inkLevel) < 0.5 * contrast ? 1 : 0;
    }

    private boolean isEdge(int at, int neighbor) {
        return neighbor >= 0 && Math.abs(ink.cover[at] - ink.cover[neighbor]) > 0.15;
    }
}
