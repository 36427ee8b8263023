package org.glyphscope.font.effect;

import java.util.function.DoubleFunction;
import org.glyphscope.error.FontDataException;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;

/**
 * A stroke around the glyph. It stops at the glyph's outline, so a transparent fill leaves hollow letters.
 *
 * @param radius how far it reaches beyond the outline, in pixels
 * @param color straight ARGB
 */
public record EdgeStroke(double radius, int color) implements GlyphEffect {
    private static final long MOST_DILATION_STEPS = 1L << 28;

    @Override
    public GlyphInk apply(GlyphInk ink, Context context) {
        GlyphInk glyph = context.coverage();
        DoubleFunction<GlyphInk> stroker = context.stroker();
        GlyphInk stroke = stroker == null ? dilated(glyph) : stroker.apply(radius);
        int paint = Argb.premultiplied(color);
        // The fill and the ring around it share no area of a pixel, so their colours add up.
        return GlyphInk.of(stroke.box().union(ink.box()), (x, y) -> {
            int ring = stroke.alpha(x, y) - glyph.alpha(x, y);
            return ink.argb(x, y) + GlyphInk.faded(paint, Math.clamp(ring, 0, 255 - ink.alpha(x, y)));
        });
    }

    @Override
    public boolean bakesColor() {
        return color != Argb.BLACK;
    }

    @Override
    public GlyphEffect scaled(double factor) {
        return new EdgeStroke(radius * factor, color);
    }

    @Override
    public double outlineWidth() {
        return radius;
    }

    /** The stroke of a glyph that has no outline: its coverage, grown by whole pixels. */
    private GlyphInk dilated(GlyphInk ink) {
        int reach = (int) Math.max(1, Math.round(radius));
        Rect grown = ink.box().grown(reach);
        if (grown.area() * 4 * reach * reach > MOST_DILATION_STEPS) {
            throw new FontDataException("the edge is too wide for a bitmap of this size");
        }
        return GlyphInk.of(grown, (x, y) -> {
            int most = 0;
            for (int dy = -reach; dy <= reach; dy++) {
                // Half a pixel more takes in the corners of a one-pixel edge.
                int across = (int) Math.sqrt((reach + 0.5) * (reach + 0.5) - dy * dy);
                for (int dx = -across; dx <= across; dx++) {
                    most = Math.max(most, ink.alpha(x + dx, y + dy));
                }
            }
            return Argb.withAlpha(Argb.BLACK, most);
        });
    }
}
