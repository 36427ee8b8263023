package org.glyphscope.font.effect;

import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;

/**
 * A copy of the glyph's shape under it, moved and blurred as CSS's {@code text-shadow} is. One that is not moved is a
 * glow. Lengths are in pixels.
 *
 * @param x to the right
 * @param y down
 * @param blur twice the standard deviation of the Gaussian, which is about as far as the shadow spreads
 * @param color straight ARGB
 */
public record DropShadow(double x, double y, double blur, int color) implements GlyphEffect {
    @Override
    public GlyphInk apply(GlyphInk ink, Context context) {
        Blur gaussian = new Blur(blur / 2);
        Rect from = ink.box();
        Rect box = Rect.covering(from.x() + x, from.y() + y, from.right() + x, from.bottom() + y)
                .grown(gaussian.reach());
        if (box.union(from).area() > Limit.PICTURE_PIXELS.most()) {
            throw new FontDataException("the shadow is too large for a bitmap");
        }
        float[] shape = moved(ink, box);
        gaussian.apply(shape, box.width(), box.height());
        int paint = Argb.premultiplied(color);
        return GlyphInk.of(box.union(from), (column, row) -> {
                    int above = ink.argb(column, row);
                    float shade =
                            box.contains(column, row) ? shape[(row - box.y()) * box.width() + column - box.x()] : 0;
                    return above + GlyphInk.faded(paint, Math.round(shade * (255 - Argb.alpha(above)) / 255));
                })
                .trimmed();
    }

    @Override
    public boolean bakesColor() {
        return true;
    }

    @Override
    public GlyphEffect scaled(double factor) {
        return new DropShadow(x * factor, y * factor, blur * factor, color);
    }

    /** The ink's alpha in the rows of {@code box}, after the move. A fraction of a pixel is shared between two. */
    private float[] moved(GlyphInk ink, Rect box) {
        int right = (int) Math.floor(x);
        int down = (int) Math.floor(y);
        float across = (float) (x - right);
        float below = (float) (y - down);
        float[] shape = new float[(int) box.area()];
        Rect from = ink.box();
        Rect reached = new Rect(from.x(), from.y(), from.width() + 1, from.height() + 1)
                .intersection(box.moved(-right, -down));
        for (int row = reached.y(); row < reached.bottom(); row++) {
            int at = (row + down - box.y()) * box.width() + reached.x() + right - box.x();
            for (int column = reached.x(); column < reached.right(); column++) {
                float own = ink.alpha(column, row) * (1 - across) + ink.alpha(column - 1, row) * across;
                float above = ink.alpha(column, row - 1) * (1 - across) + ink.alpha(column - 1, row - 1) * across;
                shape[at++] = own * (1 - below) + above * below;
            }
        }
        return shape;
    }
}
