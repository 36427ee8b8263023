package org.glyphscope.pack;

/** How large the pages are. All pages of an atlas have one size, since BMFont's format states only one. */
public sealed interface PageSize {
    record Fixed(Extent extent) implements PageSize {}

    /** As small as holds everything on one page, up to {@link Packing#LARGEST_AUTOMATIC_SIDE}; then more pages. */
    enum Automatic implements PageSize {
        POWER_OF_TWO,
        /** Cut to the rows in use, with sides that are multiples of 4. */
        TRIMMED
    }
}
