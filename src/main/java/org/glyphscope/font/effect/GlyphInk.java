package org.glyphscope.font.effect;

import java.util.function.IntBinaryOperator;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;

/**
 * A glyph's pixels as an effect takes and gives them: premultiplied ARGB, as the brushes and composite modes have it.
 *
 * @param box y-down from the pen on the baseline, so ink above the baseline has a negative y
 */
public record GlyphInk(Rect box, Pixels pixels) {
    /** @param colorAt gives the colour at an x and y that are measured from the pen */
    public static GlyphInk of(Rect box, IntBinaryOperator colorAt) {
        Pixels pixels = Pixels.blank(box.width(), box.height(), PixelFormat.RGBA);
        for (int y = 0; y < box.height(); y++) {
            for (int x = 0; x < box.width(); x++) {
                pixels.setArgb(x, y, colorAt.applyAsInt(box.x() + x, box.y() + y));
            }
        }
        return new GlyphInk(box, pixels);
    }

    /** The colour at a place that is measured from the pen. It is transparent outside the box. */
    public int argb(int x, int y) {
        return box.contains(x, y) ? pixels.argb(x - box.x(), y - box.y()) : 0;
    }

    /** This ink without the transparent rows and columns around it. */
    GlyphInk trimmed() {
        Rect ink = pixels.inkBounds(0);
        return new GlyphInk(ink.moved(box.x(), box.y()), pixels.crop(ink));
    }

    /** A premultiplied colour at a coverage from 0 to 255. */
    static int faded(int premultiplied, int coverage) {
        int faded = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            faded |= (((premultiplied >> shift & 0xFF) * coverage + 127) / 255) << shift;
        }
        return faded;
    }

    public int alpha(int x, int y) {
        return box.contains(x, y) ? pixels.alpha(x - box.x(), y - box.y()) : 0;
    }
}
