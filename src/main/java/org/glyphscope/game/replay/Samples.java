package org.glyphscope.game.replay;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.game.spot.Axis;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;

/** A screenshot and its estimated scenery on a lattice. Values run from 0 to 1, and are found by the lattice's index. */
final class Samples {
    /** The error of a pixel that is as good as right, of 255. */
    private static final float ROUNDING = 2;

    private static final int LINEAR_STEPS = 4095;
    private static final float[] ENCODED = new float[LINEAR_STEPS + 1];

    static {
        for (int step = 0; step <= LINEAR_STEPS; step++) {
            ENCODED[step] = BlendSpace.LINEAR.store((float) step / LINEAR_STEPS) / 255f;
        }
    }

    final Lattice lattice;
    /** Whether text may cover the pixel. Elsewhere the scenery is the pixel itself. */
    final boolean[] hidden;
    /** One over the error that is to be expected of the pixel. */
    final float[] weights;
    /** With no text drawn. */
    final float[] bareLosses;

    final double bareLoss;

    private final Axis axis;
    // By the blend space's ordinal, and then the channel.
    private final float[][][] pixels;
    private final float[][][] scenery;
    /** The pixel's place on the axis. */
    private final float[] levels;

    /** @param cover about how much of each pixel the text hides, which makes its scenery matter less */
    Samples(Shot shot, Lattice lattice, Scenery behind, float[] cover) {
        this.lattice = lattice;
        axis = shot.axis();
        int size = lattice.size();
        pixels = new float[2][3][size];
        scenery = new float[2][3][size];
        levels = new float[size];
        hidden = new boolean[size];
        weights = new float[size];
        bareLosses = new float[size];
        float noise = ROUNDING + behind.grain(axis);
        double total = 0;
        for (int at = 0; at < size; at++) {
            total += take(at, shot.pixels(), behind, noise, cover[at]);
        }
        bareLoss = total;
    }

    private float take(int at, Pixels screenshot, Scenery behind, float noise, float cover) {
        int x = lattice.x(at);
        int y = lattice.y(at);
        int seen = screenshot.argb(x, y);
        hidden[at] = behind.isHidden(x, y);
        Scenery.Estimate estimate = hidden[at] ? behind.behind(x, y) : new Scenery.Estimate(seen, 0);
        store(seen, pixels, at);
        store(estimate.argb(), scenery, at);
        levels[at] = axis.of(pixels[0][0][at], pixels[0][1][at], pixels[0][2][at]);
        weights[at] = 255 / (noise + 0.5f * estimate.doubt() * (1.1f - cover));
        bareLosses[at] = loss(at, bareError(at));
        return bareLosses[at];
    }

    private static void store(int argb, float[][][] planes, int at) {
        for (int channel = 0; channel < 3; channel++) {
            int value = (argb >> (16 - 8 * channel)) & 0xFF;
            planes[0][channel][at] = BlendSpace.SRGB.load(value);
            planes[1][channel][at] = BlendSpace.LINEAR.load(value);
        }
    }

    /** @param opacity empty if it is to be found too */
    Tint tint(InkLayer ink, BlendSpace space, OptionalDouble opacity) {
        return Tint.solve(ink, pixels[space.ordinal()], scenery[space.ordinal()], weights, opacity, space);
    }

    /** It grows as the square of a small error and in step with a large one, so a wrong guess at the scenery does little harm. */
    float loss(int at, float error) {
        float scaled = error * weights[at];
        return (float) Math.sqrt(1 + scaled * scaled) - 1;
    }

    float level(int at) {
        return levels[at];
    }

    float bareError(int at) {
        return levels[at] - axis.of(scenery[0][0][at], scenery[0][1][at], scenery[0][2][at]);
    }

    float error(InkLayer ink, Tint tint, int at) {
        return levels[at]
                - axis.of(
                        replayed(ink, tint, at, 0, tint.red()),
                        replayed(ink, tint, at, 1, tint.green()),
                        replayed(ink, tint, at, 2, tint.blue()));
    }

    /** The layer over the scenery. */
    Pixels picture(InkLayer ink, Tint tint) {
        int[] argb = new int[lattice.size()];
        Arrays.setAll(
                argb,
                at -> Argb.of(
                        255,
                        Math.round(255 * replayed(ink, tint, at, 0, tint.red())),
                        Math.round(255 * replayed(ink, tint, at, 1, tint.green())),
                        Math.round(255 * replayed(ink, tint, at, 2, tint.blue()))));
        return Pixels.ofArgb(lattice.xs.length, lattice.ys.length, argb);
    }

    /** One channel, as sRGB. */
    private float replayed(InkLayer ink, Tint tint, int at, int channel, float level) {
        float blended = level * ink.color[channel][at]
                + (1 - tint.opacity() * ink.cover[at]) * scenery[tint.space().ordinal()][channel][at];
        blended = blended > 1 ? 1 : blended;
        return tint.space() == BlendSpace.SRGB ? blended : ENCODED[(int) (blended * LINEAR_STEPS)];
    }
}
