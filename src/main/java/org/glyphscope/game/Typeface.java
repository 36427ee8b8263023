package org.glyphscope.game;

import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.font.Hinting;

/** A font that a game rasterizes for itself, at a size that is not known. */
@FunctionalInterface
public interface Typeface {
    /** A line is first read with this, and the atlases of other sizes are then held against it. */
    GameLine.Rasterized REFERENCE = new GameLine.Rasterized(40, Hinting.NONE);

    /** An atlas of those of these characters that the font has, with their kerning. Any thread may ask. */
    SpriteSheet bake(GameLine.Rasterized how, int[] characters);
}
