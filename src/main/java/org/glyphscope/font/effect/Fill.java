package org.glyphscope.font.effect;

import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;

/**
 * One colour, or a vertical gradient. The gradient is measured from the baseline and not from each glyph's box, so it
 * runs alike through a whole line. Above and below it, the first and the last colour go on.
 *
 * @param colors straight ARGB, evenly spaced from the top down to the baseline; at least one
 * @param top how far above the baseline the gradient starts, in ems
 */
public record Fill(List<Integer> colors, double top) implements GlyphEffect {
    public Fill {
        colors = List.copyOf(colors);
    }

    @Override
    public GlyphInk apply(GlyphInk ink, Context context) {
        Rect box = ink.box();
        double height = top * context.emPixels();
        int[] rows = IntStream.range(box.y(), box.bottom())
                .map(y -> colorAt(1 + (y + 0.5) / height))
                .toArray();
        return GlyphInk.of(box, (x, y) -> GlyphInk.faded(rows[y - box.y()], ink.alpha(x, y)));
    }

    @Override
    public boolean bakesColor() {
        return true;
    }

    @Override
    public GlyphEffect scaled(double factor) {
        return this;
    }

    /** The premultiplied colour at a place from 0, the gradient's top, to 1, the baseline. */
    private int colorAt(double place) {
        double stop = Math.clamp(place, 0, 1) * (colors.size() - 1);
        int above = Argb.premultiplied(colors.get((int) stop));
        int below = Argb.premultiplied(colors.get((int) Math.ceil(stop)));
        return Argb.bilinear(above, above, below, below, 0, stop % 1);
    }
}
