package org.glyphscope.game.spot;

import org.glyphscope.image.Rect;

/**
 * Connected pixels of ink: a glyph, part of one, several that touch, or a sliver of scenery.
 *
 * @param strokes how many separate runs of ink an average row has
 * @param contrast how far its strongest pixel rises above the scenery
 * @param level that pixel's own value
 */
record Blob(Rect bounds, double strokes, int contrast, int level) {
    /** In the screenshot's pixels, for a blob of this area reduced by {@code factor}. */
    Blob placed(Rect area, int factor) {
        return new Blob(
                new Rect(
                        area.x() + bounds.x() * factor,
                        area.y() + bounds.y() * factor,
                        bounds.width() * factor,
                        bounds.height() * factor),
                strokes,
                contrast,
                level);
    }
}
