package org.glyphscope.game.replay;

import java.util.HashMap;
import java.util.Map;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.Snap;
import org.glyphscope.draw.cpu.GlyphProbe;
import org.glyphscope.game.Habit;
import org.glyphscope.game.read.Sighting;

/** Glyphs drawn in white on a lattice, as premultiplied colour and cover. The tint and the scenery are added later. */
final class InkLayer {
    /** A pixel with no more cover than this has no ink. */
    static final float FAINTEST = 0.02f;

    /** How far a padded quad reaches beyond its glyph, in texels. */
    private static final double PADDING = 0.5;

    /** Red, green and blue, then by the lattice's index. */
    final float[][] color;

    final float[] cover;
    /** The indices that have been drawn to. */
    final int[] touched;

    int touchedCount;

    private final Glyphs glyphs;
    private final Lattice lattice;
    private final boolean[] isTouched;
    private final Map<Look, GlyphProbe> probes = new HashMap<>();

    // Of what is being drawn.
    private float brightness;
    private float opacity;

    InkLayer(Glyphs glyphs, Lattice lattice) {
        this.glyphs = glyphs;
        this.lattice = lattice;
        color = new float[3][lattice.size()];
        cover = new float[lattice.size()];
        touched = new int[lattice.size()];
        isTouched = new boolean[lattice.size()];
    }

    /** Replaces what it held. */
    void draw(Pose pose) {
        drawShadow(pose);
        draw(pose, 1, 1);
    }

    /** Replaces what it held with the pose's shadow alone. */
    void drawShadow(Pose pose) {
        for (int i = 0; i < touchedCount; i++) {
            int at = touched[i];
            color[0][at] = 0;
            color[1][at] = 0;
            color[2][at] = 0;
            cover[at] = 0;
            isTouched[at] = false;
        }
        touchedCount = 0;
        Shadow shadow = pose.look().shadow();
        shadow.copiesOf(pose).forEach(copy -> draw(copy, 0, (float) shadow.opacity()));
    }

    private void draw(Pose pose, float newBrightness, float newOpacity) {
        brightness = newBrightness;
        opacity = newOpacity;
        GlyphProbe probe = probes.computeIfAbsent(pose.look(), glyphs::probe);
        Snap snap = pose.look().state().snap();
        for (Sighting glyph : pose.glyphs()) {
            draw(probe, snap, pose, glyph);
        }
    }

    private void draw(GlyphProbe probe, Snap snap, Pose pose, Sighting placed) {
        AtlasGlyph glyph = glyphs.atlas().glyphs().get(placed.glyph());
        Snap.Place place = snap.apply(
                placed.pen() + glyph.xOffset() * pose.scaleX(),
                pose.top() + glyph.yOffset() * pose.scaleY(),
                glyph.width() * pose.scaleX(),
                glyph.height() * pose.scaleY());
        double left = place.left();
        double top = place.top();
        double width = place.width();
        double height = place.height();
        if (glyph.isEmpty() || width <= 0 || height <= 0) {
            return;
        }
        double stepX = glyph.width() / width;
        double stepY = glyph.height() / height;
        double padding = pose.look().has(Habit.PADDED_QUADS)
                ? PADDING * Math.max(1, pose.look().filter() == Filter.MIPMAP ? 2 * stepY : 1)
                : 0;
        int firstColumn = Lattice.firstFrom(lattice.xs, left - padding / stepX);
        int endColumn = Lattice.firstFrom(lattice.xs, left + width + padding / stepX);
        int endRow = Lattice.firstFrom(lattice.ys, top + height + padding / stepY);
        boolean darkGutter = pose.look().darkGutter();
        probe.select(placed.glyph(), Math.max(stepX, stepY));
        for (int row = Lattice.firstFrom(lattice.ys, top - padding / stepY); row < endRow; row++) {
            double down = (lattice.ys[row] + 0.5 - top) * stepY;
            for (int column = firstColumn; column < endColumn; column++) {
                double across = (lattice.xs[column] + 0.5 - left) * stepX;
                if (probe.shade(across, down)) {
                    float lit = darkGutter ? within(across, glyph.width()) * within(down, glyph.height()) : 1;
                    blend(probe, brightness * lit, row * lattice.xs.length + column);
                }
            }
        }
    }

    /** The share of a linear sample that comes from inside a glyph's rectangle, along one axis. */
    private static float within(double place, double length) {
        return (float) Math.clamp(Math.min(place, length - place) + 0.5, 0, 1);
    }

    private void blend(GlyphProbe probe, float light, int at) {
        float behind = 1 - opacity * probe.cover();
        color[0][at] = light * probe.red() + color[0][at] * behind;
        color[1][at] = light * probe.green() + color[1][at] * behind;
        color[2][at] = light * probe.blue() + color[2][at] * behind;
        cover[at] = opacity * probe.cover() + cover[at] * behind;
        touch(at);
    }

    /** Takes one sample from another layer on the same lattice. */
    void take(InkLayer other, int at) {
        for (int channel = 0; channel < 3; channel++) {
            color[channel][at] = other.color[channel][at];
        }
        cover[at] = other.cover[at];
        touch(at);
    }

    private void touch(int at) {
        if (!isTouched[at]) {
            isTouched[at] = true;
            touched[touchedCount++] = at;
        }
    }
}
