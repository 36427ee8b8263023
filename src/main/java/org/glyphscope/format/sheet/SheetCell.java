package org.glyphscope.format.sheet;

import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * One cell of a grid or a strip.
 *
 * @param area the cell, which may end one texel past the picture
 * @param ink the box around its ink, in the picture
 */
record SheetCell(Rect area, Rect ink) {
    static SheetCell of(Rect area, Pixels picture, int noise) {
        Rect ink = picture.crop(area.intersection(picture.bounds())).inkBounds(noise);
        return new SheetCell(area, ink.isEmpty() ? Rect.EMPTY : ink.moved(area.x(), area.y()));
    }

    boolean isBlank() {
        return ink.isEmpty();
    }
}
