package org.glyphscope.game;

import java.util.Set;
import org.glyphscope.draw.Filter;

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
}
