package org.glyphscope.atlas.bake;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.AtlasUsage;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.LineMetrics;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.Packing;
import org.glyphscope.pack.Spot;

/**
 * An atlas built from fonts, as a glyph cache is: a set is baked ahead, and {@link #grown} adds what a text needs
 * without moving anything. It has no kerning until {@link #kerned} is asked. It never changes.
 */
public final class BakedAtlas implements GlyphImages {
    private static final int TILES_AT_ONCE = 512;

    private final FontStack fonts;
    private final AtlasLayout layout;
    private final Atlas atlas;
    private final List<Tile> tiles;
    private final Packing packing;
    private final int bakedCount;

    private BakedAtlas(
            FontStack fonts, AtlasLayout layout, Atlas atlas, List<Tile> tiles, Packing packing, int bakedCount) {
        this.fonts = fonts;
        this.layout = layout;
        this.atlas = atlas;
        this.tiles = tiles;
        this.packing = packing;
        this.bakedCount = bakedCount;
    }

    /** Bakes these characters, then these glyphs of the first font. The result does not depend on the thread count. */
    public static BakedAtlas bake(FontStack fonts, int[] codePoints, int[] glyphIndices, AtlasLayout layout, Job job) {
        GlyphRequest request = new GlyphRequest(fonts, codePoints, glyphIndices, layout, job);
        Packing packing = request.pack();
        LineMetrics line = fonts.first().line();
        List<AtlasGlyph> glyphs = request.glyphs(packing, 0);
        List<Page> pages = paint(fonts, List.of(), request, packing, job);
        Atlas atlas = new Atlas(info(fonts.first(), layout), line.height(), line.ascent(), pages, glyphs, Kerning.NONE);
        return new BakedAtlas(fonts, layout, atlas, request.tilesByGlyph(), packing, glyphs.size());
    }

    /** The pages and area that baking would take, found without painting a page. */
    public static AtlasUsage measure(
            FontStack fonts, int[] codePoints, int[] glyphIndices, AtlasLayout layout, Job job) {
        GlyphRequest request = new GlyphRequest(fonts, codePoints, glyphIndices, layout, job);
        Packing packing = request.pack();
        long ink = request.inked().stream().mapToLong(tile -> tile.ink().area()).sum();
        return AtlasUsage.of(
                request.glyphs(packing, 0),
                packing.pageCount(),
                packing.page(),
                layout.spacing(),
                PageTemplate.of(fonts).format(),
                ink);
    }

    /**
     * Adds those of these characters and glyphs that are not here, in the order given. When no font has one of the
     * characters, the fallback glyph is added to stand in for it. Call it on a freshly baked atlas.
     */
    public BakedAtlas grown(int[] codePoints, int[] glyphIndices, Job job) {
        int[] absent = Arrays.stream(codePoints)
                .filter(each -> atlas.numberOf(each) == Atlas.ABSENT)
                .toArray();
        int[] absentGlyphs = Arrays.stream(glyphIndices)
                .filter(each -> atlas.numberOfIndex(each) == Atlas.ABSENT)
                .toArray();
        if (absent.length + absentGlyphs.length == 0) {
            return this;
        }
        int[] wanted = Arrays.stream(absent)
                .flatMap(
                        each -> fonts.find(each) == null ? IntStream.of(each, AtlasGlyph.FALLBACK) : IntStream.of(each))
                .distinct()
                .toArray();
        GlyphRequest request = new GlyphRequest(fonts, wanted, absentGlyphs, layout, job);
        Packing more = packing.continued(request.extents(), layout.pageSize(), layout.spacing());
        Atlas larger = atlas.withPages(paint(fonts, atlas.pages(), request, more, job))
                .withGlyphs(joined(atlas.glyphs(), request.glyphs(more, packing.pageCount() - 1)));
        return new BakedAtlas(fonts, layout, larger, joined(tiles, request.tilesByGlyph()), more, bakedCount);
    }

    /** The atlas, with no kerning. */
    public Atlas atlas() {
        return atlas;
    }

    /** The atlas with the kerning between those of these characters that it has: whole pixels, unless it scales. */
    public Atlas kerned(int[] codePoints, Job job) {
        int[] present = Arrays.stream(codePoints)
                .filter(each -> each >= 0 && atlas.numberOf(each) != Atlas.ABSENT)
                .sorted()
                .toArray();
        return atlas.withKerning(fonts.kerning(present, job));
    }

    public FontStack fonts() {
        return fonts;
    }

    /** Glyphs with this number or a higher one were added late. */
    public int bakedCount() {
        return bakedCount;
    }

    /** The bitmap that a glyph was baked from, which has the reason if the font failed to draw it. */
    public GlyphBitmap bitmap(int number) {
        return tiles.get(number).bitmap();
    }

    @Override
    public Pixels alone(int number) {
        Tile tile = tiles.get(number);
        Pixels image = PageTemplate.of(fonts).blank(tile.extent());
        tile.drawOn(image, 0, 0);
        return image;
    }

    /** The earlier pages and the new ones. The packing's page 0 continues the last earlier page, if there is one. */
    private static List<Page> paint(
            FontStack fonts, List<Page> earlier, GlyphRequest request, Packing packing, Job job) {
        PageTemplate template = PageTemplate.of(fonts);
        Extent size = packing.page();
        int firstPage = Math.max(0, earlier.size() - 1);
        Page[] pages = earlier.toArray(new Page[firstPage + packing.pageCount()]);
        PageTemplate.refuseIfTooMany(pages.length, size);
        // The full pages stay as they are, unless a late glyph is so large that all pages must grow.
        int firstNew = firstPage > 0 && size.equals(new Extent(pages[0].width(), pages[0].height())) ? firstPage : 0;
        Pixels[] images = new Pixels[pages.length];
        Parallel.forEach(pages.length - firstNew, i -> {
            int index = firstNew + i;
            Pixels old = index < earlier.size() ? earlier.get(index).pixels() : null;
            images[index] = template.blank(size);
            if (old != null) {
                images[index].paste(old, 0, 0);
            }
        });
        List<Tile> tiles = request.inked();
        int batches = Math.ceilDiv(tiles.size(), TILES_AT_ONCE);
        Parallel.forEach(batches, batch -> {
            job.progress("Filling pages", batch, batches);
            for (int i = batch * TILES_AT_ONCE; i < Math.min(tiles.size(), (batch + 1) * TILES_AT_ONCE); i++) {
                Spot spot = packing.spots().get(i);
                tiles.get(i).drawOn(images[firstPage + spot.page()], spot.x(), spot.y());
            }
        });
        Parallel.forEach(pages.length - firstNew, i -> pages[firstNew + i] = template.page(images[firstNew + i]));
        return List.of(pages);
    }

    private static AtlasInfo info(ScaledFont font, AtlasLayout layout) {
        FontInfo face = font.font().info();
        Rendering rendering = font.rendering();
        return new AtlasInfo(
                face.family(),
                font.emPixels(),
                rendering.style().bold() || face.isBold(),
                rendering.style().italic() || face.isItalic(),
                "",
                true,
                100,
                rendering.raster() != Raster.Coverage.MONO,
                1,
                layout.padding(),
                layout.spacing(),
                layout.spacing(),
                (int) Math.ceil(rendering.outlineWidth()));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
