package org.glyphscope.check;

import org.glyphscope.words.Words;

/** The causes of bad text. Scripts depend on the ids. Findings of one severity are listed in this order. */
public enum Rule {
    LOADER_REFUSES("The engine refuses the file"),
    LOADER_MISREADS("The engine misreads the file"),
    PAGE_MISSING("A page is missing"),
    PAGE_SIZE_MISMATCH("The page is not the declared size"),
    FLIPPED_Y("The y axis is flipped"),
    ROW_PITCH("Glyphs are sheared"),
    RECT_OUTSIDE_PAGE("A rectangle leaves its page"),
    RECT_OVERLAP("Rectangles overlap"),
    GRAY_RANGE("Text is faint"),
    NO_ALPHA("The page has no alpha"),
    ALPHA_MISMATCH("The blend does not suit the page"),
    SPLIT_SURROGATE("A character is split in two"),
    NEEDS_SHAPING("The text needs shaping"),
    DECOMPOSED_TEXT("Accents are stored apart"),
    MISSING_GLYPH("Characters are missing"),
    TEXT_OVERFLOW("A string does not fit its box"),
    HAN_VARIANT("The kanji are another region's"),
    STRETCHED("Text is stretched"),
    MAGNIFIED("Text is magnified"),
    MINIFIED("Text is shrunk"),
    UNEVEN_SCALE("Strokes are of unequal width"),
    FIELD_IN_SRGB("The field is read as sRGB"),
    KERNING_IGNORED("The game ignores kerning"),
    PIXEL_GRID("A pixel font is off its grid"),
    FIELD_HOLES("The field has holes"),
    WRONG_FONT("The attached font is another"),
    BASELINE_SHIFT("Text is off the baseline"),
    GLYPH_MISPLACED("A glyph is out of place"),
    LINE_HEIGHT("Lines collide"),
    CLIPPED_INK("Ink is cut off"),
    ADVANCE_MISMATCH("Advances are wrong"),
    KERNING_LOST("Kerning was lost"),
    BLEED("Neighbours bleed in"),
    STRAY_INK("Ink belongs to no glyph"),
    ALPHA_FRINGE("Edges have a fringe"),
    LOSSY_PAGE("The page was compressed with loss"),
    DISTANCE_RANGE("The distance range is wrong"),
    FRACTIONAL_POSITION("Text is off the pixel grid"),
    QUAD_EDGE("Quads cut the ink's edge"),
    OUTLINE_OVERLAP("An outline covers the letter before"),
    NPOT_PAGE("The page can have no mipmaps"),
    TEXTURE_TOO_LARGE("The texture is too large"),
    COUNT_MISMATCH("A count is wrong"),
    DUPLICATE_GLYPH("A character is listed twice"),
    KERNING_ORPHAN("Kerning names absent characters"),
    SIZE_MEANING("The size is not the em"),
    VERTICAL_METRICS("Lines differ between systems"),
    OFF_CENTRE("Centred text sits off centre"),
    PROPORTIONAL_DIGITS("Digits differ in width"),
    GAMMA("Light text looks thin"),
    BATCH_BREAKS("Page changes break the batch");

    private final String title;

    Rule(String title) {
        this.title = title;
    }

    /** Such as "rect-overlap". */
    public String id() {
        return Words.id(this);
    }

    /** A heading of a few words. */
    public String title() {
        return title;
    }
}
