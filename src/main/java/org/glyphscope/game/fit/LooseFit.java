package org.glyphscope.game.fit;

import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.Filter;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.replay.Agreement;
import org.glyphscope.game.replay.Look;
import org.glyphscope.game.replay.Patch;
import org.glyphscope.game.replay.Pose;
import org.glyphscope.game.replay.Shadow;
import org.glyphscope.game.replay.Tint;
import org.glyphscope.statistics.Descent;

/** Fits glyphs that may each stand where they like on the baseline. It needs no knowledge of the game's layout, or of the text. */
final class LooseFit {
    private final Patch patch;
    private final Atlas atlas;

    LooseFit(Patch patch) {
        this.patch = patch;
        atlas = patch.atlas();
    }

    /** Adjusts the baseline and the scales, and each glyph's pen, in turn. */
    Pose settled(Pose start, double... steps) {
        Pose pose = start;
        double height = pose.glyphHeight(atlas);
        List<Descent.Move<Pose>> moves = List.of(
                (at, step) -> at.moved(0, step),
                (at, step) -> at.rescaled(atlas, at.scaleX() + 2 * step / height, at.scaleY() + 2 * step / height),
                (at, step) -> at.rescaled(atlas, at.scaleX() + 3 * step / height, at.scaleY()));
        for (double step : steps) {
            Descent<Pose> descent = new Descent<>(pose, patch::loss);
            descent.walk(moves, step * unit(pose));
            if (step == steps[0]) {
                // Small text can settle with one scale wrong and the baseline off to match.
                Pose walked = descent.best();
                for (double scale : List.of(walked.scaleX(), walked.scaleY())) {
                    Descent<Pose> uniform = new Descent<>(walked.rescaled(atlas, scale, scale), patch::loss);
                    uniform.walk(moves.subList(0, 1), step, step / 2);
                    descent.offer(uniform.best());
                }
            }
            pose = descent.best();
            pose = pose.with(slid(pose, pose.glyphs(), step));
        }
        return inBestLook(pose);
    }

    Pose settledAtItsScale(Pose start) {
        Descent<Pose> descent = new Descent<>(start, patch::loss);
        descent.walk(List.of((at, step) -> at.moved(0, step)), 0.5, 0.2, 0.07);
        descent.offer(descent.best()
                .moved(0, Math.rint(descent.best().top()) - descent.best().top()));
        Pose level = descent.best();
        Descent<Pose> pens =
                new Descent<>(level.with(slid(level, slid(level, level.glyphs(), 0.4), 0.08)), patch::loss);
        pens.offer(level.with(pens.best().glyphs().stream()
                .map(glyph -> glyph.at(Math.rint(glyph.pen())))
                .toList()));
        return inBestLook(pens.best());
    }

    /** With another filter and another tone, where either removes a good part of the loss. */
    private Pose inBestLook(Pose pose) {
        Descent<Pose> descent =
                new Descent<>(pose, at -> patch.loss(at) * (at.look().equals(pose.look()) ? 0.9 : 1));
        Filter other = pose.scaleY() < 0.95 ? Filter.MIPMAP : Filter.NEAREST;
        descent.offer(pose.with(pose.look().with(pose.look().filter() == Filter.LINEAR ? other : Filter.LINEAR)));
        descent.best().look().otherTones(atlas.isDistanceField()).forEach(look -> descent.offer(pose.with(look)));
        return descent.best();
    }

    /** The pose with the shadow that is behind it, if there is one. */
    Optional<Pose> shadowed(Pose pose) {
        Agreement plain = patch.agreement(pose);
        if (plain.misfit() < 0.05 || plain.misfit() > 1.2 || plain.gain() < 0.5 || plain.merged() > 0.4) {
            return Optional.empty();
        }
        double step = Math.rint(unit(pose));
        Look opaque = Look.SMOOTH.with(pose.look().filter());
        Patch wide = patch.source().aroundAnyShadow(pose, step);
        double without = wide.loss(pose);
        Descent<Shadow> descent = new Descent<>(Shadow.NONE, shadow -> wide.loss(pose.with(opaque.with(shadow))));
        Shadow.usual(step).forEach(descent::offer);
        if (descent.least() > without * 0.97) {
            return Optional.empty();
        }
        descent.walk(Shadow.MOVES, 1, 0.5, 0.25);
        Pose shadowed = new LooseFit(wide).settled(pose.with(opaque.with(descent.best())), 0.15);
        return wide.loss(shadowed) < 0.78 * without ? Optional.of(shadowed) : Optional.empty();
    }

    /** Each of these glyphs at its best pen nearby, with its gain there when it is drawn alone as the pose's are. */
    List<Sighting> slid(Pose pose, List<Sighting> glyphs, double step) {
        Tint tint = patch.tint(pose);
        double unit = unit(pose);
        return glyphs.stream()
                .map(glyph -> {
                    Descent<Sighting> descent = new Descent<>(glyph, at -> -patch.gain(pose.with(List.of(at)), tint));
                    Descent.Move<Sighting> slide = (at, by) -> at.at(at.pen() + by);
                    if (pose.scaleX() < 0.7) {
                        // Without mipmaps, shrunk text looks quite different a third of a pixel away.
                        descent.scan(slide, step / 2, 3);
                    }
                    descent.walk(List.of(slide), step * unit, step * unit / 3);
                    return new Sighting(glyph.glyph(), descent.best().pen(), -descent.least());
                })
                .toList();
    }

    /** How far a rough reading may be off, in the screenshot's pixels. */
    double unit(Pose pose) {
        return Math.max(1, pose.glyphHeight(atlas) * pose.scaleY() / 20);
    }
}
