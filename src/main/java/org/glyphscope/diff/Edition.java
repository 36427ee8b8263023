package org.glyphscope.diff;

import java.util.Comparator;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.error.BadInputException;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.words.Words;

/**
 * One of the two atlases that are compared.
 *
 * @param name what the user knows it by
 */
public record Edition(String name, Atlas atlas, GlyphImages images) {
    public boolean has(GlyphId glyph) {
        return glyph.numberIn(atlas) != Atlas.ABSENT;
    }

    /** Blank for a glyph that is not here. */
    public PlacedInk ink(GlyphId glyph) {
        return has(glyph) ? PlacedInk.of(atlas, images, glyph.numberIn(atlas)) : PlacedInk.NONE;
    }

    /** In pixels, for a glyph that is here. */
    public double advance(GlyphId glyph) {
        return atlas.glyphs().get(glyph.numberIn(atlas)).advance();
    }

    /** The characters ascending, and then the glyphs that are known only by their index. */
    List<GlyphId> glyphs() {
        return atlas.glyphs().stream()
                .map(GlyphId::of)
                .filter(this::has)
                .distinct()
                .sorted(Comparator.comparing((GlyphId glyph) -> !glyph.isCharacter())
                        .thenComparingInt(GlyphId::codePoint)
                        .thenComparingInt(GlyphId::glyphIndex))
                .toList();
    }

    /** Glyphs whose pixels are unknown can be called neither the same nor different. */
    void requirePages() {
        for (AtlasGlyph glyph : atlas.glyphs()) {
            Page page = atlas.pageOf(glyph);
            if (page != null && page.pixels() == null && !glyph.isEmpty()) {
                throw new BadInputException(name + " cannot be compared without its page '" + Words.oneLine(page.file())
                        + "', which is missing or unreadable. Keep each descriptor beside its own pages.");
            }
        }
    }
}
