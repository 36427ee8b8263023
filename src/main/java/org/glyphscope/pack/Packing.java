package org.glyphscope.pack;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;

/**
 * Rectangles placed on pages, with a gutter between any two and along each page's edges. The edges need one too:
 * a clamped or repeating sampler would otherwise smear a glyph's last texels, or fetch the far side's.
 *
 * @param usedHeight the rows in use on the last page, without the gutter under them
 */
public record Packing(Extent page, int pageCount, int usedHeight, List<Spot> spots) {
    /** Every GPU and phone in use takes a texture of this side. */
    public static final int LARGEST_AUTOMATIC_SIDE = 4096;

    private static final int SMALLEST_AUTOMATIC_SIDE = 16;

    /** So many characters make nearly all of the text in any language. */
    private static final int MOST_IN_ORDER = 4096;

    public static Packing of(List<Extent> rectangles, Packer packer, PageSize size, int gutter) {
        return switch (size) {
            case PageSize.Fixed(Extent page) -> onPages(rectangles, packer, page, gutter, 0);
            case PageSize.Automatic.POWER_OF_TWO -> grow(rectangles, packer, firstGuess(rectangles, gutter), gutter, 0);
            case PageSize.Automatic.TRIMMED ->
                of(rectangles, packer, PageSize.Automatic.POWER_OF_TWO, gutter).trimmed(gutter);
        };
    }

    /**
     * Packs tightly. Where that takes several pages, the commonest rectangles share the first ones, since each change of
     * page costs a draw call. It keeps as many of them in order as it can without taking another page.
     *
     * @param commonestFirst the rectangles' indices; it is not asked for while one page holds them all
     */
    public static Packing tight(List<Extent> rectangles, Supplier<int[]> commonestFirst, PageSize size, int gutter) {
        Extent page = size instanceof PageSize.Fixed(Extent fixed) ? fixed : firstGuess(rectangles, gutter);
        long fewestPages = Math.ceilDiv(area(rectangles, gutter), page.area());
        // Packing by height alone shows how many pages are needed, where their area leaves that in doubt.
        Packing byHeight = fewestPages > 1 ? null : of(rectangles, new TightPacker(), size, gutter);
        if (byHeight != null && byHeight.pageCount == 1) {
            return byHeight;
        }
        int[] order = commonestFirst.get();
        for (int inOrder = Math.min(MOST_IN_ORDER, order.length); inOrder > 0; inOrder /= 2) {
            Packing tried = inOrder(rectangles, order, inOrder, byHeight == null ? page : byHeight.page, gutter);
            if (tried.pageCount == fewestPages) {
                return tried;
            }
            byHeight = byHeight == null ? of(rectangles, new TightPacker(), size, gutter) : byHeight;
            if (tried.pageCount <= byHeight.pageCount) {
                return tried;
            }
        }
        return Objects.requireNonNull(byHeight);
    }

    private static Packing inOrder(List<Extent> rectangles, int[] order, int count, Extent page, int gutter) {
        Packing sorted = onPages(
                Arrays.stream(order).mapToObj(rectangles::get).toList(), new TightPacker(count), page, gutter, 0);
        Spot[] spots = new Spot[order.length];
        for (int i = 0; i < order.length; i++) {
            spots[order[i]] = sorted.spots.get(i);
        }
        return new Packing(page, sorted.pageCount, sorted.usedHeight, List.of(spots));
    }

    /**
     * Places more rectangles under these, in rows. Page 0 of the result is this packing's last page, which an
     * automatic size lets grow if it is the only one.
     */
    public Packing continued(List<Extent> rectangles, PageSize size, int gutter) {
        Packer rows = new RowPacker(0);
        if (size instanceof PageSize.Fixed) {
            return onPages(rectangles, rows, page, gutter, usedHeight);
        }
        Extent largeEnough = grownToFitEach(page, rectangles, gutter);
        return pageCount > 1
                ? onPages(rectangles, rows, largeEnough, gutter, usedHeight)
                : grow(rectangles, rows, largeEnough, gutter, usedHeight);
    }

    private static Packing grow(List<Extent> rectangles, Packer packer, Extent first, int gutter, int top) {
        for (Extent page = first; ; page = doubled(page)) {
            Packing packing = onPages(rectangles, packer, page, gutter, top);
            if (packing.pageCount == 1 || isLargest(page)) {
                return packing;
            }
        }
    }

    private static Packing onPages(List<Extent> rectangles, Packer packer, Extent page, int gutter, int top) {
        for (Extent rectangle : rectangles) {
            if (rectangle.width() + 2 * gutter > page.width() || rectangle.height() + 2 * gutter > page.height()) {
                throw new BadInputException(
                        "A glyph of %d x %d texels, with its spacing, is larger than the %d x %d page: use a larger page or a smaller size."
                                .formatted(rectangle.width(), rectangle.height(), page.width(), page.height()));
            }
        }
        List<Extent> spaced =
                rectangles.stream().map(each -> each.grown(gutter)).toList();
        Spot[] spots = packer.place(spaced, page.grown(-gutter), top).toArray(Spot[]::new);
        int lastPage = 0;
        int bottom = top;
        for (int i = 0; i < spots.length; i++) {
            Spot spot = spots[i];
            if (spot.page() > lastPage) {
                lastPage = spot.page();
                bottom = 0;
            }
            if (spot.page() == lastPage) {
                bottom = Math.max(bottom, spot.y() + spaced.get(i).height());
            }
            spots[i] = new Spot(spot.page(), spot.x() + gutter, spot.y() + gutter);
        }
        return new Packing(page, lastPage + 1, bottom, List.of(spots));
    }

    /** The smallest power-of-two page that the rectangles' area does not rule out. */
    private static Extent firstGuess(List<Extent> rectangles, int gutter) {
        long area = area(rectangles, gutter);
        Extent page = grownToFitEach(new Extent(SMALLEST_AUTOMATIC_SIDE, SMALLEST_AUTOMATIC_SIDE), rectangles, gutter);
        while (page.area() < area && !isLargest(page)) {
            page = doubled(page);
        }
        return page;
    }

    private static long area(List<Extent> rectangles, int gutter) {
        return rectangles.stream().mapToLong(each -> each.grown(gutter).area()).sum();
    }

    private static Extent grownToFitEach(Extent page, List<Extent> rectangles, int gutter) {
        int width = page.width();
        int height = page.height();
        for (Extent rectangle : rectangles) {
            while (width < rectangle.width() + 2 * gutter) {
                width *= 2;
            }
            while (height < rectangle.height() + 2 * gutter) {
                height *= 2;
            }
        }
        Limit.IMAGE_SIDE.check(Math.max(width, height), "The largest glyph's page");
        return new Extent(width, height);
    }

    private static Extent doubled(Extent page) {
        return page.width() > page.height()
                ? new Extent(page.width(), Math.min(2 * page.height(), LARGEST_AUTOMATIC_SIDE))
                : new Extent(Math.min(2 * page.width(), LARGEST_AUTOMATIC_SIDE), page.height());
    }

    private static boolean isLargest(Extent page) {
        return Math.min(page.width(), page.height()) >= LARGEST_AUTOMATIC_SIDE;
    }

    private Packing trimmed(int gutter) {
        int height = Math.clamp(4L * Math.ceilDiv(usedHeight + gutter, 4), 4, page.height());
        return pageCount > 1 ? this : new Packing(new Extent(page.width(), height), 1, usedHeight, spots);
    }
}
