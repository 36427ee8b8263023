package org.glyphscope.pack;

import java.util.ArrayList;
import java.util.List;

/**
 * Fills rows from left to right in the order given. It wastes room, but a rectangle added at the end never moves the
 * ones before it, which is what a growing cache needs.
 *
 * @param reserve a new row starts when less than this is left, as the classic layout does with tmMaxCharWidth
 */
public record RowPacker(int reserve) implements Packer {
    @Override
    public List<Spot> place(List<Extent> rectangles, Extent page, int top) {
        List<Spot> spots = new ArrayList<>(rectangles.size());
        int pageIndex = 0;
        int x = 0;
        int y = top;
        int rowHeight = 0;
        for (Extent rectangle : rectangles) {
            if (x > 0 && page.width() - x < Math.max(reserve, rectangle.width())) {
                x = 0;
                y += rowHeight;
                rowHeight = 0;
            }
            if (y + rectangle.height() > page.height()) {
                pageIndex++;
                x = 0;
                y = 0;
                rowHeight = 0;
            }
            spots.add(new Spot(pageIndex, x, y));
            x += rectangle.width();
            rowHeight = Math.max(rowHeight, rectangle.height());
        }
        return spots;
    }
}
