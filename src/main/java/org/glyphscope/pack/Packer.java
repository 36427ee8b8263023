package org.glyphscope.pack;

import java.util.List;

/** Places rectangles edge to edge on as many pages as they need. {@link Packing} adds the gutters. */
public interface Packer {
    /**
     * Returns a spot for each rectangle, in their order. None is empty, and each fits on a page.
     *
     * @param top the first free row of page 0
     */
    List<Spot> place(List<Extent> rectangles, Extent page, int top);
}
