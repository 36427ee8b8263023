package org.glyphscope.game.replay;

import java.util.OptionalDouble;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.image.Argb;

/** A text's colour as it is blended, from 0 to 1 and already multiplied by the opacity. */
public record Tint(float red, float green, float blue, float opacity, BlendSpace space) {
    /** The least-squares tint with which a layer turns a patch's scenery into its pixels.
     *
     * @param known the opacity, unless it is to be found too
     */
    static Tint solve(
            InkLayer ink,
            float[][] pixels,
            float[][] scenery,
            float[] weights,
            OptionalDouble known,
            BlendSpace space) {
        // For each channel: pixel - scenery = tint * ink - opacity * cover * scenery.
        double[] inkByInk = new double[3];
        double[] inkByChange = new double[3];
        double[] inkByHidden = new double[3];
        double hiddenByHidden = 0;
        double hiddenByChange = 0;
        for (int channel = 0; channel < 3; channel++) {
            double[] sums = sums(ink, channel, pixels[channel], scenery[channel], weights);
            inkByInk[channel] = sums[0] + 1e-9;
            inkByChange[channel] = sums[1];
            inkByHidden[channel] = sums[2];
            hiddenByHidden += sums[3] - sums[2] * sums[2] / inkByInk[channel];
            hiddenByChange += sums[4] - sums[2] * sums[1] / inkByInk[channel];
        }
        double opacity =
                known.orElse(hiddenByHidden > 1e-9 ? Math.clamp(-hiddenByChange / hiddenByHidden, 0.05, 1) : 1);
        float[] tint = new float[3];
        for (int channel = 0; channel < 3; channel++) {
            tint[channel] = (float)
                    Math.clamp((inkByChange[channel] + opacity * inkByHidden[channel]) / inkByInk[channel], 0, opacity);
        }
        return new Tint(tint[0], tint[1], tint[2], (float) opacity, space);
    }

    private static double[] sums(InkLayer ink, int channel, float[] pixels, float[] scenery, float[] weights) {
        double inkByInk = 0;
        double inkByChange = 0;
        double inkByHidden = 0;
        double hiddenByHidden = 0;
        double hiddenByChange = 0;
        for (int i = 0; i < ink.touchedCount; i++) {
            int at = ink.touched[i];
            float weight = weights[at] * weights[at];
            float own = ink.color[channel][at];
            float hidden = ink.cover[at] * scenery[at];
            float change = pixels[at] - scenery[at];
            inkByInk += weight * own * own;
            inkByChange += weight * own * change;
            inkByHidden += weight * own * hidden;
            hiddenByHidden += weight * hidden * hidden;
            hiddenByChange += weight * hidden * change;
        }
        return new double[] {inkByInk, inkByChange, inkByHidden, hiddenByHidden, hiddenByChange};
    }

    /** As straight ARGB. */
    public int argb() {
        return Argb.of(
                Math.round(255 * opacity),
                space.store(red / opacity),
                space.store(green / opacity),
                space.store(blue / opacity));
    }
}
