package org.glyphscope.game.replay;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.game.spot.InkMap;
import org.glyphscope.game.spot.Plane;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/** Cuts patches from a screenshot. They differ in how much around a pose is taken to be hidden by text. */
public record Patches(Shot shot, Glyphs glyphs) {
    /** A lattice has about this many rows in an average glyph. */
    private static final double GLYPH_ROWS = 22;
    /** Of 255. */
    private static final int LEAST_SEEN_INK = 80;

    /** For a pose that is right to within a pixel. */
    public Patch around(Pose pose) {
        return around(pose, slack(pose), null, share(pose));
    }

    /** The same with every pixel, for the pictures. */
    public Patch whole(Pose pose) {
        return around(pose, Math.min(2, slack(pose)), null, 1);
    }

    /** For glyphs that may be misread or a little out of place, so all that looks like ink is hidden too. */
    public Patch aroundRough(Pose pose, InkMap seen) {
        return around(pose, 1 + (int) (0.06 * height(pose)), seen, share(pose));
    }

    /** With room for a shadow that is not known yet. */
    public Patch aroundAnyShadow(Pose pose, double step) {
        return around(pose, 1 + (int) Math.ceil(Shadow.FARTHEST * step), null, share(pose));
    }

    /** All of an area is hidden. It is for glyphs as large as the pose's. */
    public Patch over(Rect area, Pose pose) {
        Rect inside = area.intersection(shot.pixels().bounds());
        int cell = Math.max(1, (int) height(pose) / 16);
        Plane all = new Plane(Math.ceilDiv(inside.width(), cell), Math.ceilDiv(inside.height(), cell));
        IntStream.range(0, all.height()).forEach(y -> Arrays.fill(all.row(y), 1));
        return patch(pose.with(List.of()), new Scenery(shot.pixels(), inside, all, cell), inside, share(pose));
    }

    private Patch around(Pose pose, int slack, @Nullable InkMap seen, double share) {
        int margin = slack + 3 + (int) (pose.look().shadow().reach() + 0.15 * height(pose));
        Rect area = pose.bounds(glyphs.atlas())
                .grown(margin)
                .intersection(shot.pixels().bounds());
        int cell = Math.max(1, slack / 2);
        Lattice cells = Lattice.ofCells(area, cell);
        InkLayer ink = new InkLayer(glyphs, cells);
        ink.draw(pose);
        Plane inked = new Plane(cells.xs.length, cells.ys.length);
        for (int y = 0; y < inked.height(); y++) {
            int[] row = inked.row(y);
            for (int x = 0; x < row.length; x++) {
                boolean drawn = ink.cover[y * row.length + x] > InkLayer.FAINTEST;
                row[x] = drawn || (seen != null && seen.at(cells.xs[x], cells.ys[y]) > LEAST_SEEN_INK) ? 1 : 0;
            }
        }
        return patch(
                pose,
                new Scenery(shot.pixels(), area, inked.extremes(Math.ceilDiv(slack, cell), true), cell),
                area,
                share);
    }

    private Patch patch(Pose pose, Scenery behind, Rect area, double share) {
        Lattice lattice = new Lattice(area, share);
        InkLayer ink = new InkLayer(glyphs, lattice);
        ink.draw(pose);
        return new Patch(this, new Samples(shot, lattice, behind, ink.cover), ink);
    }

    private int slack(Pose pose) {
        return Math.max(pose.scaleY() > 1.1 ? 2 : 1, (int) height(pose) / 30);
    }

    private double share(Pose pose) {
        return GLYPH_ROWS / height(pose);
    }

    private double height(Pose pose) {
        return pose.glyphHeight(glyphs.atlas()) * pose.scaleY();
    }
}
