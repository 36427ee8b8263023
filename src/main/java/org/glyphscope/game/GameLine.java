package org.glyphscope.game;

import java.util.List;
import org.glyphscope.font.Hinting;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.jspecify.annotations.Nullable;

/**
 * One line of text that was found in a screenshot.
 *
 * @param bounds the screenshot's pixels that its ink touches, with a margin
 * @param scenery what lies behind the text in {@code bounds}, estimated from the pixels around the ink
 * @param replay our drawing of the text over that scenery
 * @param explained the share of the ink's pixels, from 0 to 1, that the replay reproduces
 * @param replayed whether the replay is close enough to be proof. If not, {@code state} is only a guess, and names no cause
 * @param showsKerning whether kerning moves any of its glyphs, so that the picture tells if it was applied
 * @param doubts a sentence for each value that the picture cannot tell from another
 * @param rasterized how the game rasterized the source font; null when the source is an atlas
 */
public record GameLine(
        String text,
        GameState state,
        Rect bounds,
        Pixels scenery,
        Pixels replay,
        double explained,
        boolean replayed,
        boolean showsKerning,
        List<String> doubts,
        @Nullable Rasterized rasterized) {
    /** @param size the em, in pixels */
    public record Rasterized(double size, Hinting hinting) {}
}
