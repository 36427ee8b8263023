package org.glyphscope.game;

import java.util.Set;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.Blend;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.Snap;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.image.Argb;
import org.glyphscope.text.LayoutOptions;

/**
 * How a game drew one line of text.
 *
 * @param x the pen at the line's start, in the screenshot's pixels
 * @param y the top of the line
 * @param color the tint, as straight ARGB; its alpha is the opacity
 * @param letterSpacing what is added to each advance, in the atlas's pixels
 */
public record GameState(
        double x,
        double y,
        double scaleX,
        double scaleY,
        Filter filter,
        int color,
        double letterSpacing,
        Set<Habit> habits) {
    public boolean has(Habit habit) {
        return habits.contains(habit);
    }

    public Snap snap() {
        if (has(Habit.SNAPPED_CORNERS)) {
            return Snap.CORNERS;
        }
        if (has(Habit.SNAPPED_SIZES)) {
            return Snap.SIZE;
        }
        return has(Habit.SNAPPED_GLYPHS) ? Snap.ORIGIN : Snap.NONE;
    }

    public AlphaUse alpha() {
        if (has(Habit.ALPHA_IN_LAYER)) {
            return AlphaUse.IN_LAYER;
        }
        if (has(Habit.ALPHA_TWICE)) {
            return AlphaUse.TWICE;
        }
        return has(Habit.ALPHA_NEVER) ? AlphaUse.NEVER : AlphaUse.ONCE;
    }

    public BlendSpace blendSpace() {
        return has(Habit.LINEAR_LIGHT) ? BlendSpace.LINEAR : BlendSpace.SRGB;
    }

    public LayoutOptions layout() {
        return LayoutOptions.DEFAULT.withKerning(!has(Habit.NO_KERNING)).withLetterSpacing(letterSpacing);
    }

    /** In the screenshot's pixels. */
    public Placement placement() {
        return new Placement(scaleX, scaleY, 0, x, y, snap(), has(Habit.PADDED_QUADS));
    }

    /** With a black edge stroke, as an opened atlas's pages hold it. */
    public DrawState drawState(Atlas atlas) {
        DrawState plain = DrawState.DEFAULT;
        return new DrawState(
                filter,
                Blend.suiting(atlas),
                blendSpace(),
                plain.wrap(),
                plain.halfTexel(),
                plain.pixelOrder(),
                plain.background(),
                Argb.BLACK,
                alpha(),
                has(Habit.FIELD_IN_SRGB));
    }
}
