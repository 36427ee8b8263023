package org.glyphscope.game.fit;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.spot.Axis;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.jspecify.annotations.Nullable;

/** The part of a screenshot around one line, with its scenery, against which poses are tried. One thread uses it. */
final class Patch {
    /** A lattice has about this many rows in an average glyph. */
    private static final double GLYPH_ROWS = 22;
    /** The error of a pixel that is as good as right, of 255. */
    private static final float ROUNDING = 2;
    /** A pixel matches when it is within this share of the ink's contrast, beyond what the scenery leaves in doubt. */
    private static final float TOLERANCE = 0.11f;

    /** Some drivers place a corner only to a sixteenth of a pixel. */
    private static final double NUDGE = 1 / 32.0;

    private static final int LINEAR_STEPS = 4095;
    private static final float[] ENCODED = new float[LINEAR_STEPS + 1];

    static {
        for (int step = 0; step <= LINEAR_STEPS; step++) {
            ENCODED[step] = BlendSpace.LINEAR.store((float) step / LINEAR_STEPS) / 255f;
        }
    }

    final Glyphs glyphs;

    final Stakes stakes;
    private final Lattice lattice;
    private final InkLayer ink;
    // By the blend space's ordinal, then the channel, then the lattice's index.
    private final float[][][] pixels;
    private final float[][][] scenery;
    /** One over the error that is to be expected of each pixel. */
    private final float[] weights;
    /** Each pixel's loss with no text drawn. */
    private final float[] bareLosses;

    private final boolean[] hidden;
    private final double bareLoss;

    /** What is being searched, and along which axis its text stands out. */
    record Stakes(Pixels screenshot, Axis axis, Job job) {}

    private Patch(Stakes stakes, Glyphs glyphs, Pose pose, Scenery behind, Lattice lattice) {
        this.stakes = stakes;
        this.glyphs = glyphs;
        this.lattice = lattice;
        ink = new InkLayer(glyphs, lattice);
        pixels = new float[2][3][lattice.size()];
        scenery = new float[2][3][lattice.size()];
        weights = new float[lattice.size()];
        bareLosses = new float[lattice.size()];
        hidden = new boolean[lattice.size()];
        ink.draw(pose);
        float noise = ROUNDING + behind.grain(stakes.axis);
        double total = 0;
        for (int at = 0; at < lattice.size(); at++) {
            total += sample(at, behind, noise);
        }
        bareLoss = total;
    }

    private Patch(Patch same, Glyphs glyphs) {
        this.glyphs = glyphs;
        stakes = same.stakes;
        lattice = same.lattice;
        ink = new InkLayer(glyphs, lattice);
        pixels = same.pixels;
        scenery = same.scenery;
        weights = same.weights;
        bareLosses = same.bareLosses;
        hidden = same.hidden;
        bareLoss = same.bareLoss;
    }

    /** The same pixels and scenery, for poses of another atlas. */
    Patch with(Glyphs other) {
        return new Patch(this, other);
    }

    private float sample(int at, Scenery behind, float noise) {
        int x = lattice.xs[at % lattice.xs.length];
        int y = lattice.ys[at / lattice.xs.length];
        int seen = stakes.screenshot.argb(x, y);
        hidden[at] = behind.isHidden(x, y);
        Scenery.Estimate estimate = hidden[at] ? behind.behind(x, y) : new Scenery.Estimate(seen, 0);
        store(seen, pixels, at);
        store(estimate.argb(), scenery, at);
        weights[at] = 255 / (noise + 0.5f * estimate.doubt() * (1.1f - ink.cover[at]));
        bareLosses[at] = loss(at, bareError(at));
        return bareLosses[at];
    }

    private static void store(int argb, float[][][] planes, int at) {
        for (int channel = 0; channel < 3; channel++) {
            int value = argb >> (16 - 8 * channel) & 0xFF;
            planes[0][channel][at] = BlendSpace.SRGB.load(value);
            planes[1][channel][at] = BlendSpace.LINEAR.load(value);
        }
    }

    /** Around glyphs that may be misread or a little out of place, so all that looks like ink is taken to hide the scenery. */
    static Patch aroundRough(Stakes stakes, Glyphs glyphs, Pose pose, InkMap seen) {
        int slack = 1 + (int) (0.06 * pose.glyphHeight(glyphs.atlas()) * pose.scaleY());
        return around(stakes, glyphs, pose, slack, seen, share(glyphs, pose));
    }

    static Patch around(Stakes stakes, Glyphs glyphs, Pose pose) {
        return around(stakes, glyphs, pose, slack(pose), null, share(glyphs, pose));
    }

    /** With room for a shadow that is not known yet. */
    static Patch aroundAnyShadow(Stakes stakes, Glyphs glyphs, Pose pose, double step) {
        return around(stakes, glyphs, pose, 1 + (int) Math.ceil(Shadow.FARTHEST * step), null, share(glyphs, pose));
    }

    /** All of an area, with the scenery of its surroundings. */
    static Patch over(Stakes stakes, Glyphs glyphs, Pose pose, Rect area) {
        Rect inside = area.intersection(stakes.screenshot.bounds());
        Plane all = new Plane(inside.width(), inside.height());
        IntStream.range(0, inside.height()).forEach(y -> Arrays.fill(all.row(y), 1));
        return new Patch(
                stakes,
                glyphs,
                pose.with(List.of()),
                new Scenery(stakes.screenshot, inside, all),
                new Lattice(inside, share(glyphs, pose)));
    }

    /** With every pixel, for the pictures. */
    static Patch whole(Stakes stakes, Glyphs glyphs, Pose pose) {
        return around(stakes, glyphs, pose, slack(pose), null, 1);
    }

    private static int slack(Pose pose) {
        return pose.scaleY() > 1.1 ? 2 : 1;
    }

    private static double share(Glyphs glyphs, Pose pose) {
        return GLYPH_ROWS / (pose.glyphHeight(glyphs.atlas()) * pose.scaleY());
    }

    private static Patch around(
            Stakes stakes, Glyphs glyphs, Pose pose, int slack, @Nullable InkMap seen, double share) {
        int margin = slack
                + 3
                + (int) pose.look().shadow().reach()
                + (int) (0.15 * pose.glyphHeight(glyphs.atlas()) * pose.scaleY());
        Rect area = pose.bounds(glyphs.atlas()).grown(margin).intersection(stakes.screenshot.bounds());
        InkLayer everywhere = new InkLayer(glyphs, new Lattice(area, 1));
        everywhere.draw(pose);
        Plane inked = new Plane(area.width(), area.height());
        for (int y = 0; y < area.height(); y++) {
            int[] row = inked.row(y);
            for (int x = 0; x < row.length; x++) {
                row[x] = everywhere.cover[y * row.length + x] > 0.02
                                || (seen != null && seen.at(area.x() + x, area.y() + y) > 80)
                        ? 1
                        : 0;
            }
        }
        Scenery behind = new Scenery(stakes.screenshot, area, inked.extremes(slack, true));
        return new Patch(stakes, glyphs, pose, behind, new Lattice(area, share));
    }

    Rect area() {
        return lattice.area;
    }

    /** The loss with no text drawn. */
    double bareLoss() {
        return bareLoss;
    }

    /** What a pose leaves unexplained, in its best tint. */
    double loss(Pose pose) {
        return bareLoss - gain(tint(pose), pose.look());
    }

    /** How much of the loss a pose removes in this tint. */
    double gain(Pose pose, Tint tint) {
        ink.draw(pose);
        return gain(tint, pose.look());
    }

    /** The best tint for a pose, which it leaves drawn. */
    Tint tint(Pose pose) {
        stakes.job.checkpoint();
        ink.draw(pose);
        Tint tint = drawnTint(pose.look());
        if (!pose.look().tiesVary()) {
            return tint;
        }
        InkLayer nudged = new InkLayer(glyphs, lattice);
        int space = space(pose.look()).ordinal();
        for (int corner = 0; corner < 4; corner++) {
            nudged.draw(pose.moved(corner % 2 == 0 ? NUDGE : -NUDGE, corner < 2 ? NUDGE : -NUDGE));
            for (int at = 0; at < lattice.size(); at++) {
                if (nudged.cover[at] != ink.cover[at]
                        && Math.abs(error(nudged, at, tint, space)) < Math.abs(error(ink, at, tint, space))) {
                    ink.take(nudged, at);
                }
            }
        }
        return drawnTint(pose.look());
    }

    private Tint drawnTint(Look look) {
        int space = space(look).ordinal();
        return Tint.solve(
                ink,
                pixels[space],
                scenery[space],
                weights,
                look.translucent() ? OptionalDouble.empty() : OptionalDouble.of(1));
    }

    static BlendSpace space(Look look) {
        return look.state().blendSpace();
    }

    private double gain(Tint tint, Look look) {
        int space = space(look).ordinal();
        double gain = 0;
        for (int i = 0; i < ink.touchedCount; i++) {
            int at = ink.touched[i];
            gain += bareLosses[at] - loss(at, error(ink, at, tint, space));
        }
        return gain;
    }

    /** It grows as the square of a small error and in step with a large one, so a wrong guess at the scenery does little harm. */
    private float loss(int at, float error) {
        float scaled = error * weights[at];
        return (float) Math.sqrt(1 + scaled * scaled) - 1;
    }

    private float error(InkLayer layer, int at, Tint tint, int space) {
        float[][] seen = pixels[0];
        return stakes.axis.of(
                seen[0][at] - replayed(layer, at, 0, tint.red(), tint, space),
                seen[1][at] - replayed(layer, at, 1, tint.green(), tint, space),
                seen[2][at] - replayed(layer, at, 2, tint.blue(), tint, space));
    }

    private float bareError(int at) {
        float[][] seen = pixels[0];
        float[][] behind = scenery[0];
        return stakes.axis.of(seen[0][at] - behind[0][at], seen[1][at] - behind[1][at], seen[2][at] - behind[2][at]);
    }

    /** One channel of the layer over the scenery, as sRGB from 0 to 1. */
    private float replayed(InkLayer layer, int at, int channel, float level, Tint tint, int space) {
        float blended =
                level * layer.color[channel][at] + (1 - tint.opacity() * layer.cover[at]) * scenery[space][channel][at];
        blended = blended > 1 ? 1 : blended;
        return space == 0 ? blended : ENCODED[(int) (blended * LINEAR_STEPS)];
    }

    Agreement agreement(Pose pose) {
        Tint tint = tint(pose);
        return agreement(tint, pose.look(), strongest(), 0, lattice.xs.length);
    }

    /** Within the columns of each glyph. */
    List<Agreement> agreementOfEach(Pose pose) {
        Tint tint = tint(pose);
        Strongest strongest = strongest();
        return pose.glyphs().stream()
                .map(glyph -> pose.with(List.of(glyph)).bounds(glyphs.atlas()).grown(1))
                .map(own -> agreement(
                        tint,
                        pose.look(),
                        strongest,
                        Lattice.firstFrom(lattice.xs, own.x()),
                        Lattice.firstFrom(lattice.xs, own.right())))
                .toList();
    }

    /** Between one glyph's pen and the next, in a given tint. */
    Agreement agreementUnder(Pose pose, Sighting glyph, Tint tint) {
        AtlasGlyph own = glyphs.atlas().glyphs().get(glyph.glyph());
        ink.draw(pose);
        return agreement(
                tint,
                pose.look(),
                strongest(),
                Lattice.firstFrom(lattice.xs, glyph.pen()),
                Lattice.firstFrom(lattice.xs, glyph.pen() + own.advance() * pose.scaleX()));
    }

    /** Of what is drawn, between two of the lattice's columns. */
    private Agreement agreement(Tint tint, Look look, Strongest strongest, int firstColumn, int endColumn) {
        float contrast = strongest.contrast;
        int space = space(look).ordinal();

        int inked = 1;
        int wrong = 0;
        int edges = 1;
        int beside = 1;
        int merged = 0;
        double bare = 1;
        double left = 0;
        for (int row = 0; row < lattice.ys.length; row++) {
            for (int at = row * lattice.xs.length + firstColumn; at < row * lattice.xs.length + endColumn; at++) {
                if (!hidden[at] && ink.cover[at] == 0) {
                    continue;
                }
                float error = error(ink, at, tint, space);
                float doubt = 1.5f / weights[at];
                boolean differs = Math.abs(error) > TOLERANCE * contrast + doubt;
                wrong += differs ? 1 : 0;
                inked += differs || ink.cover[at] > 0.02 ? 1 : 0;
                edges += (isEdge(at, at - 1) || isEdge(at, at - lattice.xs.length)) && doubt < 0.2 * contrast ? 1 : 0;
                bare += bareLosses[at];
                left += loss(at, error);
                if (ink.cover[at] < 0.02) {
                    beside++;
                    merged += Math.abs(level(at) - strongest.level) < 0.5 * contrast ? 1 : 0;
                }
            }
        }
        return new Agreement(
                1 - (double) wrong / inked, (double) wrong / edges, 1 - left / bare, edges, (double) merged / beside);
    }

    /** Whether the pose would fit as well if it were a little transparent, in a stronger colour. */
    boolean hidesOpacity(Pose pose) {
        double loss = loss(pose);
        Tint faded = Tint.solve(
                ink,
                pixels[space(pose.look()).ordinal()],
                scenery[space(pose.look()).ordinal()],
                weights,
                OptionalDouble.of(0.85));
        return bareLoss - gain(faded, pose.look()) < loss + Simplicity.price(this, loss);
    }

    private boolean isEdge(int at, int neighbor) {
        return neighbor >= 0 && Math.abs(ink.cover[at] - ink.cover[neighbor]) > 0.15;
    }

    /** How far a pose's pixels are from the scenery, from 0 to 1. */
    float contrast(Pose pose) {
        ink.draw(pose);
        return strongest().contrast;
    }

    /** The drawn pixels that stand out most: how far they are from the scenery, and their own place on the axis. */
    private record Strongest(float contrast, float level) {}

    private Strongest strongest() {
        double total = 1e-9;
        double contrast = 0;
        double level = 0;
        for (int i = 0; i < ink.touchedCount; i++) {
            int at = ink.touched[i];
            double distance = Math.abs(bareError(at));
            total += distance * distance;
            contrast += distance * distance * distance;
            level += distance * distance * level(at);
        }
        return new Strongest((float) (contrast / total), (float) (level / total));
    }

    private float level(int at) {
        return stakes.axis.of(pixels[0][0][at], pixels[0][1][at], pixels[0][2][at]);
    }

    /** The pixels that a pose's ink touches. */
    Rect inkBounds(Pose pose) {
        ink.draw(pose);
        return Arrays.stream(ink.touched, 0, ink.touchedCount)
                .filter(at -> ink.cover[at] > 0.02)
                .mapToObj(at -> new Rect(lattice.xs[at % lattice.xs.length], lattice.ys[at / lattice.xs.length], 1, 1))
                .reduce(Rect.EMPTY, Rect::union);
    }

    /** The pose over the scenery. Only a whole patch has pictures. */
    Pixels replay(Pose pose) {
        return picture(tint(pose), pose.look());
    }

    /** What lies behind the pose's glyphs, which includes their shadow. */
    Pixels scenery(Pose pose) {
        Tint tint = tint(pose);
        ink.drawShadow(pose);
        return picture(tint, pose.look());
    }

    private Pixels picture(Tint tint, Look look) {
        int space = space(look).ordinal();
        int[] argb = new int[lattice.size()];
        Arrays.setAll(
                argb,
                at -> Argb.of(
                        255,
                        Math.round(255 * replayed(ink, at, 0, tint.red(), tint, space)),
                        Math.round(255 * replayed(ink, at, 1, tint.green(), tint, space)),
                        Math.round(255 * replayed(ink, at, 2, tint.blue(), tint, space))));
        return Pixels.ofArgb(lattice.xs.length, lattice.ys.length, argb);
    }
}
