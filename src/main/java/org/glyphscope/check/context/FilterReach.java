package org.glyphscope.check.context;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.TextureWrap;
import org.glyphscope.image.Rect;

/**
 * How far past a glyph's rectangle the filter reads.
 *
 * @param block the side, in texels of the full page, of one texel of the smallest mip level in use; 0 for nearest
 */
public record FilterReach(int block) {
    private static final int DEEPEST_LEVEL = 6;

    public static FilterReach of(DrawConditions conditions) {
        return of(conditions.state().filter(), conditions.placement().scale());
    }

    public static FilterReach of(Filter filter, double scale) {
        double level = Math.ceil(-Math.log(scale) / Math.log(2));
        return new FilterReach(
                switch (filter) {
                    case NEAREST -> 0;
                    case LINEAR -> 1;
                    // Nobody makes mipmaps to use only the first.
                    case MIPMAP -> 1 << Math.clamp((long) level, 1, DEEPEST_LEVEL);
                });
    }

    /** The blank texels between rectangles that keep any two out of each other's reach. */
    public int gutter() {
        return block <= 1 ? block : 3 * block / 2 - 1;
    }

    public String filter() {
        return block > 1 ? "mip level " + Integer.numberOfTrailingZeros(block) : "the linear filter";
    }

    /** The texels outside a glyph's rectangle that show in its quad: those of other glyphs, or else those of none. */
    public List<Rect> intruders(RuleContext context, int number, boolean owned) {
        InkPlane plane = context.survey().planeOf(number);
        if (plane == null || block == 0 || context.survey().isMisplaced(number)) {
            return List.of();
        }
        Rect own = context.glyph(number).texels();
        Rect read = texelsRead(Box.of(context.glyph(number)));
        Rect page = plane.ink().bounds();
        boolean repeats = context.conditions().state().wrap() == TextureWrap.REPEAT;
        List<Rect> found = new ArrayList<>(0);
        for (int y = read.y(); y < read.bottom(); y++) {
            boolean beside = y >= own.y() && y < own.bottom();
            for (int x = read.x(); x < read.right(); x++) {
                if (beside && x == own.x()) {
                    x = own.right() - 1;
                } else if (repeats || page.contains(x, y)) {
                    int atX = Math.floorMod(x, page.width());
                    int atY = Math.floorMod(y, page.height());
                    if (plane.isOwned(atX, atY) == owned && shows(plane, atX, atY, own, x, y)) {
                        found.add(new Rect(atX, atY, 1, 1));
                    }
                }
            }
        }
        return found;
    }

    /** A sample at the quad's edge reads half a texel of its level beyond. */
    Rect texelsRead(Box box) {
        Rect level = Rect.covering(
                box.left() / block - 0.5,
                box.top() / block - 0.5,
                box.right() / block + 0.5,
                box.bottom() / block + 0.5);
        return new Rect(level.x() * block, level.y() * block, level.width() * block, level.height() * block);
    }

    private static boolean shows(InkPlane plane, int atX, int atY, Rect own, int x, int y) {
        int ownX = Math.clamp(x, own.x(), own.right() - 1);
        int ownY = Math.clamp(y, own.y(), own.bottom() - 1);
        // Some packers copy each rectangle's edge into its gutter, on purpose.
        boolean extruded = !plane.isOwned(atX, atY)
                && plane.image().argb(atX, atY) == plane.image().argb(ownX, ownY);
        return !extruded && plane.shows(atX, atY, ownX, ownY);
    }
}
