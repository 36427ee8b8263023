package org.glyphscope.format.sheet;

import java.util.Optional;
import org.glyphscope.format.descriptor.PictureKind;
import org.glyphscope.format.page.PageOverride;
import org.glyphscope.pack.Extent;

/** What the user says of a picture's glyphs. As with any {@link PageOverride}, a method is called only where it can matter. */
public interface SheetOptions extends PageOverride {
    SheetOptions GUESS = new SheetOptions() {};

    default Optional<PictureKind> layout() {
        return Optional.empty();
    }

    default Optional<Extent> cell() {
        return Optional.empty();
    }

    /** The texels to the left of the first cell, and above it. */
    default Extent margin() {
        return new Extent(0, 0);
    }

    /** The texels between cells. */
    default Extent gap() {
        return new Extent(0, 0);
    }

    default Optional<String> characters() {
        return Optional.empty();
    }

    /** Whether each glyph is as wide as its ink, and not as its cell. */
    default boolean proportional() {
        return false;
    }

    /** The colour that stands for transparency, as ARGB. */
    default Optional<Integer> keyColor() {
        return Optional.empty();
    }
}
