package org.glyphscope.game.replay;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/** The part of a screenshot around one line, with its scenery, against which poses are tried. One thread uses it. */
public final class Patch {
    /** Some drivers place a corner only to a sixteenth of a pixel. */
    private static final double NUDGE = 1 / 32.0;

    private final Patches source;
    private final Samples samples;
    private final InkLayer ink;

    Patch(Patches source, Samples samples, InkLayer ink) {
        this.source = source;
        this.samples = samples;
        this.ink = ink;
    }

    /** The same pixels and scenery, for poses of another atlas. */
    public Patch with(Glyphs other) {
        return new Patch(new Patches(source.shot(), other), samples, new InkLayer(other, samples.lattice));
    }

    public Patches source() {
        return source;
    }

    public Atlas atlas() {
        return source.glyphs().atlas();
    }

    public Rect area() {
        return samples.lattice.area;
    }

    /** The loss with no text drawn. */
    public double bareLoss() {
        return samples.bareLoss;
    }

    /** What a pose leaves unexplained, in its best tint. */
    public double loss(Pose pose) {
        return samples.bareLoss - drawnGain(tint(pose));
    }

    /** The same in its best colour at this opacity. */
    public double loss(Pose pose, double opacity) {
        return samples.bareLoss - drawnGain(samples.tint(ink, tint(pose).space(), OptionalDouble.of(opacity)));
    }

    /** How much of the loss a pose removes in this tint. */
    public double gain(Pose pose, Tint tint) {
        ink.draw(pose);
        return drawnGain(tint);
    }

    /** The best tint for a pose, which it leaves drawn. */
    public Tint tint(Pose pose) {
        source.shot().job().checkpoint();
        ink.draw(pose);
        if (pose.look().tiesVary()) {
            settleTies(pose, drawnTint(pose.look()));
        }
        return drawnTint(pose.look());
    }

    /** Each pixel takes whichever of the texels that it lies between fits best. */
    private void settleTies(Pose pose, Tint tint) {
        InkLayer nudged = new InkLayer(source.glyphs(), samples.lattice);
        for (int corner = 0; corner < 4; corner++) {
            nudged.draw(pose.moved(corner % 2 == 0 ? NUDGE : -NUDGE, corner < 2 ? NUDGE : -NUDGE));
            for (int at = 0; at < samples.lattice.size(); at++) {
                if (nudged.cover[at] != ink.cover[at]
                        && Math.abs(samples.error(nudged, tint, at)) < Math.abs(samples.error(ink, tint, at))) {
                    ink.take(nudged, at);
                }
            }
        }
    }

    private Tint drawnTint(Look look) {
        return samples.tint(ink, look.space(), look.translucent() ? OptionalDouble.empty() : OptionalDouble.of(1));
    }

    private double drawnGain(Tint tint) {
        double gain = 0;
        for (int i = 0; i < ink.touchedCount; i++) {
            int at = ink.touched[i];
            gain += samples.bareLosses[at] - samples.loss(at, samples.error(ink, tint, at));
        }
        return gain;
    }

    public Agreement agreement(Pose pose) {
        return judge(pose).between(area().x(), area().right());
    }

    /** Within the columns of each glyph. */
    public List<Agreement> agreementOfEach(Pose pose) {
        Judge judge = judge(pose);
        return pose.glyphs().stream()
                .map(glyph -> pose.with(List.of(glyph)).bounds(atlas()).grown(1))
                .map(own -> judge.between(own.x(), own.right()))
                .toList();
    }

    /** Between one glyph's pen and the next, in a given tint. */
    public Agreement agreementUnder(Pose pose, Sighting glyph, Tint tint) {
        ink.draw(pose);
        double advance = atlas().glyphs().get(glyph.glyph()).advance() * pose.scaleX();
        return new Judge(samples, ink, tint).between(glyph.pen(), glyph.pen() + advance);
    }

    /** How far a pose's pixels are from the scenery, from 0 to 1. */
    public float contrast(Pose pose) {
        return judge(pose).contrast;
    }

    private Judge judge(Pose pose) {
        return new Judge(samples, ink, tint(pose));
    }

    /** The pixels that a pose's ink touches. */
    public Rect inkBounds(Pose pose) {
        ink.draw(pose);
        Lattice lattice = samples.lattice;
        return Arrays.stream(ink.touched, 0, ink.touchedCount)
                .filter(at -> ink.cover[at] > InkLayer.FAINTEST)
                .mapToObj(at -> new Rect(lattice.x(at), lattice.y(at), 1, 1))
                .reduce(Rect.EMPTY, Rect::union);
    }

    /** The pose over the scenery. Only a {@linkplain Patches#whole whole} patch has pictures. */
    public Pixels replay(Pose pose) {
        return samples.picture(ink, tint(pose));
    }

    /** What lies behind the pose's glyphs, which includes their shadow. */
    public Pixels scenery(Pose pose) {
        Tint tint = tint(pose);
        ink.drawShadow(pose);
        return samples.picture(ink, tint);
    }
}
