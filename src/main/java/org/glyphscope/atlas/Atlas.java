package org.glyphscope.atlas;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.font.Kerning;
import org.jspecify.annotations.Nullable;

/** Pages of glyphs, with all that is needed to set text from them. It never changes, and is equal only to itself. */
public final class Atlas {
    /** What {@link #numberOf} and {@link #numberOfIndex} give for a glyph that is not here. */
    public static final int ABSENT = -1;

    private final AtlasInfo info;
    private final double lineHeight;
    private final double base;
    private final List<Page> pages;
    private final List<AtlasGlyph> glyphs;
    private final Kerning kerning;
    private final GlyphLookup lookup;

    public Atlas(
            AtlasInfo info,
            double lineHeight,
            double base,
            List<Page> pages,
            List<AtlasGlyph> glyphs,
            Kerning kerning) {
        this(info, lineHeight, base, pages, glyphs, kerning, new GlyphLookup(glyphs));
    }

    private Atlas(
            AtlasInfo info,
            double lineHeight,
            double base,
            List<Page> pages,
            List<AtlasGlyph> glyphs,
            Kerning kerning,
            GlyphLookup lookup) {
        this.info = info;
        this.lineHeight = lineHeight;
        this.base = base;
        this.pages = List.copyOf(pages);
        this.glyphs = List.copyOf(glyphs);
        this.kerning = kerning;
        this.lookup = lookup;
    }

    public AtlasInfo info() {
        return info;
    }

    /** From one line's top to the next's, in pixels: tmHeight. */
    public double lineHeight() {
        return lineHeight;
    }

    /** From the line's top down to the baseline, in pixels: tmAscent. */
    public double base() {
        return base;
    }

    public List<Page> pages() {
        return pages;
    }

    /** In the descriptor's order, duplicates included. A glyph's place in this list is its <em>number</em>. */
    public List<AtlasGlyph> glyphs() {
        return glyphs;
    }

    public Kerning kerning() {
        return kerning;
    }

    /** Whether any of the pages has premultiplied alpha. */
    public boolean isPremultiplied() {
        return pages.stream().anyMatch(page -> page.alpha() == AlphaConvention.PREMULTIPLIED);
    }

    /** Whether any of the pages holds a distance field. */
    public boolean isDistanceField() {
        return pages.stream().anyMatch(page -> page.kind().isDistance());
    }

    /** Whether any of the pages holds an edge stroke, whose colour is chosen when the text is drawn. */
    public boolean hasEdge() {
        return pages.stream().anyMatch(page -> page.kind().isEdged());
    }

    /** Whether any glyph has only some of its page's channels. */
    public boolean isChannelPacked() {
        return glyphs.stream().anyMatch(glyph -> glyph.channel() != AtlasGlyph.ALL_CHANNELS);
    }

    /** Whether any length is not a whole number of pixels. */
    public boolean hasFractions() {
        return lineHeight % 1 != 0
                || base % 1 != 0
                || kerning.hasFractions()
                || glyphs.stream().anyMatch(AtlasGlyph::hasFractions);
    }

    /** The number of a character's glyph, or {@link #ABSENT}. Of two glyphs with one id, the last counts. */
    public int numberOf(int codePoint) {
        return lookup.byCodePoint(codePoint);
    }

    /** The number of the glyph with this index in the font, or {@link #ABSENT}. */
    public int numberOfIndex(int glyphIndex) {
        return lookup.byGlyphIndex(glyphIndex);
    }

    /** The number of the glyph with the same character as {@code like}, or else its index; or {@link #ABSENT}. */
    public int numberOf(AtlasGlyph like) {
        return like.codePoint() == AtlasGlyph.NO_CHARACTER
                ? numberOfIndex(like.glyphIndex())
                : numberOf(like.codePoint());
    }

    /** The numbers of the ASCII letters and digits that have a rectangle. */
    public IntStream letters() {
        return IntStream.rangeClosed('0', 'z')
                .filter(Character::isLetterOrDigit)
                .map(this::numberOf)
                .filter(number -> number != ABSENT && !glyphs.get(number).isEmpty());
    }

    /** The number of the glyph that stands in for missing characters (id -1, or else 0), or {@link #ABSENT}. */
    public int fallbackNumber() {
        int number = numberOf(AtlasGlyph.FALLBACK);
        return number == ABSENT ? numberOf(0) : number;
    }

    public @Nullable AtlasGlyph glyph(int codePoint) {
        int number = numberOf(codePoint);
        return number == ABSENT ? null : glyphs.get(number);
    }

    /** Null when the glyph names a page that the descriptor lacks. */
    public @Nullable Page pageOf(AtlasGlyph glyph) {
        return glyph.page() >= 0 && glyph.page() < pages.size() ? pages.get(glyph.page()) : null;
    }

    /** The characters that are here, ascending. */
    public int[] codePoints() {
        BitSet present = new BitSet();
        glyphs.stream()
                .mapToInt(AtlasGlyph::codePoint)
                .filter(Character::isValidCodePoint)
                .forEach(present::set);
        return present.stream().toArray();
    }

    /** Only these characters and glyphs, the fallback glyph, and the kerning among them. The pages stay as they are. */
    public Atlas subset(int[] codePoints, int[] glyphIndices) {
        return withGlyphs(IntStream.concat(
                                IntStream.concat(IntStream.of(AtlasGlyph.FALLBACK), Arrays.stream(codePoints))
                                        .map(this::numberOf),
                                Arrays.stream(glyphIndices).map(this::numberOfIndex))
                        .filter(number -> number != ABSENT)
                        .distinct()
                        .sorted()
                        .mapToObj(glyphs::get)
                        .toList())
                .withoutOrphanKerning();
    }

    /** Keeps only the kerning between characters that are here. */
    public Atlas withoutOrphanKerning() {
        return withKerning(Kerning.of(kerning.pairs().stream()
                .filter(pair -> numberOf(pair.first()) != ABSENT && numberOf(pair.second()) != ABSENT)
                .toList()));
    }

    public Atlas withInfo(AtlasInfo other) {
        return new Atlas(other, lineHeight, base, pages, glyphs, kerning, lookup);
    }

    public Atlas withBase(double other) {
        return new Atlas(info, lineHeight, other, pages, glyphs, kerning, lookup);
    }

    public Atlas withPages(List<Page> other) {
        return new Atlas(info, lineHeight, base, other, glyphs, kerning, lookup);
    }

    public Atlas withGlyphs(List<AtlasGlyph> other) {
        return new Atlas(info, lineHeight, base, pages, other, kerning);
    }

    public Atlas withKerning(Kerning other) {
        return new Atlas(info, lineHeight, base, pages, glyphs, other, lookup);
    }
}
