package org.glyphscope.game.fit;

import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.Filter;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.statistics.Descent;

/** Fits glyphs that may each stand where they like on the baseline. It needs no knowledge of the game's layout, or of the text. */
final class LooseFit {
    private final Patch patch;
    private final Atlas atlas;

    LooseFit(Patch patch) {
        this.patch = patch;
        atlas = patch.glyphs.atlas();
    }

    /** Adjusts the baseline and the scales, and each glyph's pen, in turn. */
    Pose settled(Pose start, double... steps) {
        Pose pose = start;
        double height = pose.glyphHeight(atlas);
        List<Descent.Move<Pose>> moves = List.of(
                Pose::lowered,
                (at, step) -> at.rescaled(atlas, at.scaleX() + 2 * step / height, at.scaleY() + 2 * step / height),
                (at, step) -> at.rescaled(atlas, at.scaleX() + 3 * step / height, at.scaleY()));
        for (double step : steps) {
            Descent<Pose> descent = new Descent<>(pose, patch::loss);
            descent.walk(moves, step * unit(pose));
            if (pose.scaleY() < 0.95) {
                Look look = descent.best().look();
                descent.offer(
                        descent.best().with(look.with(look.filter() == Filter.MIPMAP ? Filter.LINEAR : Filter.MIPMAP)));
            }
            pose = descent.best();
            pose = pose.with(slid(pose, pose.glyphs(), step));
        }
        return pose;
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
