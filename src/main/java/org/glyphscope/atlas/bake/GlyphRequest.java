package org.glyphscope.atlas.bake;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.bake.FontStack.GlyphRef;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.LineMetrics;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.Packing;
import org.glyphscope.pack.RowPacker;
import org.glyphscope.pack.Spot;
import org.glyphscope.unicode.Commonness;

/** Characters and glyph indices, looked up and rendered. Characters with one glyph share one tile and one rectangle. */
final class GlyphRequest {
    private record Entry(int codePoint, GlyphRef glyph, int tile) {}

    private final FontStack fonts;
    private final AtlasLayout layout;
    private final List<Entry> entries = new ArrayList<>();
    private final List<GlyphRef> distinct = new ArrayList<>();
    /** By source and glyph index: the tile's number plus one, so that 0 is none. */
    private final int[][] tileOfGlyph;

    private final List<Tile> tiles;
    private final List<Tile> inked;

    /**
     * {@link AtlasGlyph#FALLBACK} among the characters asks for the first font's glyph 0. A character that no source has
     * is left out.
     */
    GlyphRequest(FontStack fonts, int[] codePoints, int[] glyphIndices, AtlasLayout layout, Job job) {
        this.fonts = fonts;
        this.layout = layout;
        tileOfGlyph = fonts.sources().stream()
                .map(source -> new int[source.glyphCount()])
                .toArray(int[][]::new);
        for (int codePoint : codePoints) {
            GlyphRef glyph = codePoint == AtlasGlyph.FALLBACK ? fonts.byIndex(0) : fonts.find(codePoint);
            if (glyph != null) {
                add(codePoint, glyph);
            }
        }
        for (int glyphIndex : glyphIndices) {
            GlyphRef glyph = fonts.byIndex(glyphIndex);
            if (tileOfGlyph[glyph.source()][glyphIndex] == 0) {
                add(AtlasGlyph.NO_CHARACTER, glyph);
            }
        }
        LineMetrics line = fonts.first().line();
        tiles = fonts.bitmaps(distinct, job).stream()
                .map(bitmap -> Tile.of(bitmap, line, layout))
                .toList();
        inked = tiles.stream().filter(tile -> !tile.box().isEmpty()).toList();
    }

    private void add(int codePoint, GlyphRef glyph) {
        int[] ofSource = tileOfGlyph[glyph.source()];
        if (ofSource[glyph.glyphIndex()] == 0) {
            distinct.add(glyph);
            ofSource[glyph.glyphIndex()] = distinct.size();
        }
        entries.add(new Entry(codePoint, glyph, ofSource[glyph.glyphIndex()] - 1));
    }

    /** The tiles that need room on a page. A packing's spots are in this order. */
    List<Tile> inked() {
        return inked;
    }

    List<Extent> extents() {
        return inked().stream().map(Tile::extent).toList();
    }

    Packing pack() {
        return switch (layout.arrangement()) {
            case TIGHT -> Packing.tight(extents(), this::commonestFirst, layout.pageSize(), layout.spacing());
            case ROWS ->
                Packing.of(
                        extents(),
                        new RowPacker(fonts.first().line().maxCharWidth()),
                        layout.pageSize(),
                        layout.spacing());
        };
    }

    /** The indices of the inked tiles, each at the place of its commonest character. */
    private int[] commonestFirst() {
        int[] inkedIndex = new int[tiles.size()];
        for (int tile = 0, next = 0; tile < inkedIndex.length; tile++) {
            inkedIndex[tile] = tiles.get(tile).box().isEmpty() ? -1 : next++;
        }
        return Commonness.order(
                entries.stream().mapToInt(Entry::codePoint).toArray(), entry -> inkedIndex[entries.get(entry).tile]);
    }

    /** Each glyph's tile, in the order of {@link #glyphs}. */
    List<Tile> tilesByGlyph() {
        return entries.stream().map(entry -> tiles.get(entry.tile)).toList();
    }

    /** The glyphs at their spots; {@code firstPage} is the atlas's number for the packing's page 0. */
    List<AtlasGlyph> glyphs(Packing packing, int firstPage) {
        Spot[] spots = new Spot[tiles.size()];
        for (int tile = 0, placed = 0; tile < spots.length; tile++) {
            spots[tile] = tiles.get(tile).box().isEmpty()
                    ? new Spot(0, 0, 0)
                    : packing.spots().get(placed++);
        }
        boolean fractions = fonts.keepsFractions();
        List<AtlasGlyph> glyphs = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            Tile tile = tiles.get(entry.tile);
            GlyphBitmap bitmap = tile.bitmap();
            Spot spot = spots[entry.tile];
            glyphs.add(new AtlasGlyph(
                    entry.codePoint,
                    fonts.indexOf(entry.glyph),
                    firstPage + spot.page(),
                    spot.x(),
                    spot.y(),
                    tile.box().width(),
                    tile.box().height(),
                    tile.box().x(),
                    tile.box().y(),
                    fractions ? bitmap.advance() : bitmap.metrics().cellIncX(),
                    AtlasGlyph.ALL_CHANNELS,
                    bitmap.format() == BitmapFormat.COLOR));
        }
        return glyphs;
    }
}
