package org.glyphscope.inspect.glyph;

import java.util.List;
import java.util.stream.Stream;
import org.glyphscope.image.Rect;

/** Glyphs side by side for comparison, with captions. */
public record GlyphSheet(List<Stamp> stamps, List<Caption> captions) {
    /** The words for an area of the picture, which go under it, or else on its left. */
    public record Caption(Rect area, boolean under, String title, String detail) {}

    public Rect extent() {
        return Stream.concat(stamps.stream().map(Stamp::area), captions.stream().map(Caption::area))
                .reduce(Rect.EMPTY, Rect::union);
    }
}
