package org.glyphscope.game.replay;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.Snap;
import org.glyphscope.game.GameState;
import org.glyphscope.game.Habit;
import org.glyphscope.image.Argb;

/**
 * All of a state but where the glyphs are and their colour.
 *
 * @param translucent whether the scenery may show through full ink
 * @param softness how many times wider than ours a distance field's edge is. Each engine has its own shader
 * @param weight how far outside ours that edge lies, in texels
 * @param tiesVary whether a sample on the line between two texels took now one and now the other, as rounding errors make it
 * @param darkGutter whether the texels around each glyph are transparent black, as when LÖVE has packed them again
 */
public record Look(
        Filter filter,
        Set<Habit> habits,
        boolean translucent,
        double softness,
        double weight,
        boolean tiesVary,
        boolean darkGutter,
        Shadow shadow) {
    /** It changes smoothly as a glyph moves, so a search starts from it. */
    public static final Look SMOOTH =
            new Look(Filter.LINEAR, Set.of(Habit.PADDED_QUADS), false, 1, 0, false, false, Shadow.NONE);

    public static final List<Habit> SNAPS = List.of(Habit.SNAPPED_GLYPHS, Habit.SNAPPED_CORNERS, Habit.SNAPPED_SIZES);
    public static final List<Habit> ALPHA_FAULTS = List.of(Habit.ALPHA_TWICE, Habit.ALPHA_IN_LAYER, Habit.ALPHA_NEVER);

    public boolean has(Habit habit) {
        return habits.contains(habit);
    }

    /** The state of white text at the origin. */
    GameState state() {
        return new GameState(0, 0, 1, 1, filter, Argb.WHITE, 0, habits);
    }

    public boolean snaps() {
        return state().snap() != Snap.NONE;
    }

    /** Whether its picture changes in jumps as a glyph moves. */
    public boolean isStepped() {
        return filter == Filter.NEAREST || snaps();
    }

    public Look with(Filter other) {
        return new Look(other, habits, translucent, softness, weight, tiesVary && other == filter, darkGutter, shadow);
    }

    /** A habit takes the place of those that it excludes. */
    public Look with(Habit habit, boolean has) {
        Set<Habit> changed = EnumSet.noneOf(Habit.class);
        changed.addAll(habits);
        changed.remove(habit);
        if (has) {
            Stream.of(SNAPS, ALPHA_FAULTS)
                    .filter(kind -> kind.contains(habit))
                    .forEach(kind -> kind.forEach(changed::remove));
            changed.add(habit);
        }
        return new Look(filter, changed, translucent, softness, weight, tiesVary, darkGutter, shadow);
    }

    public Look toggled(Habit habit) {
        return with(habit, !has(habit));
    }

    public Look withTranslucent(boolean other) {
        return new Look(filter, habits, other, softness, weight, tiesVary, darkGutter, shadow);
    }

    public Look withEdge(double otherSoftness, double otherWeight) {
        return new Look(filter, habits, translucent, otherSoftness, otherWeight, tiesVary, darkGutter, shadow);
    }

    public Look withVaryingTies() {
        return new Look(Filter.NEAREST, habits, translucent, softness, weight, true, darkGutter, shadow);
    }

    /** This look with one change to how texels become colour. */
    public List<Look> otherTones(boolean isField) {
        List<Look> looks = new ArrayList<>(List.of(withTranslucent(!translucent), toggled(Habit.LINEAR_LIGHT)));
        ALPHA_FAULTS.forEach(fault -> looks.add(toggled(fault)));
        if (isField) {
            looks.add(toggled(Habit.FIELD_IN_SRGB).withEdge(softness, 0));
        }
        return looks;
    }

    /** With the same tone, but sampled so that it changes smoothly as a glyph moves. */
    public Look smoothed() {
        Look unsnapped = SNAPS.stream().reduce(this, (look, snap) -> look.with(snap, false), (_, last) -> last);
        return unsnapped
                .withDarkGutter(false)
                .with(Habit.PADDED_QUADS, true)
                .with(filter == Filter.NEAREST ? Filter.LINEAR : filter);
    }

    public Look with(Shadow other) {
        return new Look(filter, habits, translucent, softness, weight, tiesVary, darkGutter, other);
    }

    public BlendSpace space() {
        return has(Habit.LINEAR_LIGHT) ? BlendSpace.LINEAR : BlendSpace.SRGB;
    }

    public Look withDarkGutter(boolean other) {
        return new Look(filter, habits, translucent, softness, weight, tiesVary, other, shadow);
    }
}
