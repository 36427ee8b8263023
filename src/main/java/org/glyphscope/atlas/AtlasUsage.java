package org.glyphscope.atlas;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.Extent;
import org.glyphscope.words.Words;

/**
 * How well an atlas uses its pages. Areas are in texels.
 *
 * @param format the smallest format that holds the pages
 * @param boxArea the glyphs' black boxes, or their rectangles where only those are known
 * @param filledArea every distinct rectangle with its spacing
 * @param usedArea each page's width times the height that its rectangles reach
 */
public record AtlasUsage(int pageCount, Extent page, PixelFormat format, long boxArea, long filledArea, long usedArea) {
    private static final long UNKNOWN = -1;

    public static AtlasUsage of(Atlas atlas) {
        boolean coverage = atlas.pages().stream()
                .map(Page::pixels)
                .allMatch(image -> image != null && image.format() == PixelFormat.COVERAGE);
        Rect bounds =
                atlas.pages().isEmpty() ? Rect.EMPTY : atlas.pages().getFirst().bounds();
        AtlasUsage usage = of(
                atlas.glyphs(),
                atlas.pages().size(),
                new Extent(bounds.width(), bounds.height()),
                // Hiero keeps an advance correction in the spacing, which is often negative.
                Math.max(0, atlas.info().spacingX()),
                coverage ? PixelFormat.COVERAGE : PixelFormat.RGBA,
                UNKNOWN);
        Pixels image = bounds.isEmpty() ? null : atlas.pages().getFirst().pixels();
        return image == null ? usage : usage.storedAt(new Extent(image.width(), image.height()));
    }

    /** Rescales the areas for pages whose images are not the size that the rectangles are measured in. */
    private AtlasUsage storedAt(Extent size) {
        double ratio = (double) size.width() * size.height() / page.width() / page.height();
        LongUnaryOperator scaled = area -> Math.round(ratio * (double) area);
        return new AtlasUsage(
                pageCount,
                size,
                format,
                scaled.applyAsLong(boxArea),
                scaled.applyAsLong(filledArea),
                scaled.applyAsLong(usedArea));
    }

    public static AtlasUsage of(
            List<AtlasGlyph> glyphs, int pageCount, Extent page, int spacing, PixelFormat format, long boxArea) {
        Rect bounds = new Rect(0, 0, page.width(), page.height());
        // Glyphs that start on one texel of one channel share their rectangle.
        Set<Long> seen = HashSet.newHashSet(glyphs.size());
        int[] usedHeight = new int[pageCount];
        double rectangles = 0;
        double filled = 0;
        for (AtlasGlyph glyph : glyphs) {
            Rect area = glyph.texels().intersection(bounds);
            boolean onAPage = glyph.page() >= 0 && glyph.page() < pageCount && !area.isEmpty();
            long start = ((long) glyph.page() * page.height() + area.y()) * page.width() + area.x();
            if (onAPage && seen.add(start + ((long) glyph.channel() << 48))) {
                Rect spaced = new Rect(area.x(), area.y(), area.width() + spacing, area.height() + spacing)
                        .intersection(bounds);
                double share = glyph.isPacked() ? 0.25 : 1;
                rectangles += share * (double) area.area();
                filled += share * (double) spaced.area();
                usedHeight[glyph.page()] = Math.max(usedHeight[glyph.page()], spaced.bottom());
            }
        }
        long used = (long) page.width() * Arrays.stream(usedHeight).sum();
        return new AtlasUsage(
                pageCount, page, format, boxArea == UNKNOWN ? (long) rectangles : boxArea, (long) filled, used);
    }

    /** "2 pages of 512 x 256". */
    public String pages() {
        return Words.count(pageCount, "page") + " of " + page.width() + " x " + page.height();
    }

    private long texels() {
        return (long) pageCount * page.width() * page.height();
    }

    /** The share of all pages that rectangles and their spacing take. */
    public double occupancy() {
        return share(filledArea, texels());
    }

    /** The same share, of only the rows that are in use: how well the packer did, whatever the page size. */
    public double density() {
        return share(filledArea, usedArea);
    }

    /** The share of all pages that the glyphs' own boxes take. */
    public double boxShare() {
        return share(boxArea, texels());
    }

    /** Texture memory without mipmaps. */
    public long bytes(PixelFormat storedAs) {
        return texels() * storedAs.bytes();
    }

    private static double share(long part, long whole) {
        return whole == 0 ? 0 : Math.min(1, (double) part / (double) whole);
    }
}
