package org.glyphscope.game;

import java.util.List;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;

/** Finds text in a screenshot. */
public final class GameSearch {
    private GameSearch() {}

    /**
     * @param text the lines to look for; empty to read whatever is there
     * @param regions the boxes that the user drew; empty for the whole screenshot
     */
    public static GameFrame find(SpriteSheet sheet, Pixels screenshot, List<String> text, List<Rect> regions, Job job) {
        throw new UnsupportedOperationException();
    }
}
