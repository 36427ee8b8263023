package org.glyphscope.atlas.bake;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Page;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.Packing;
import org.glyphscope.pack.PageSize;
import org.glyphscope.pack.Spot;
import org.glyphscope.unicode.Commonness;

/** Lays any atlas's glyphs out afresh. Metrics, kerning and the glyphs' order and pixels stay as they are. */
public final class Repacker {
    /** Glyphs that shared a rectangle and have the same image go on sharing one. Buffers are equal by content. */
    private record Origin(int page, int channel, Rect area, ByteBuffer image) {}

    private Repacker() {}

    /** The pages hold their texels as before, but with no channel packing. A glyph with no image becomes empty. */
    public static Atlas repack(Atlas atlas, PageSize pageSize, int spacing) {
        return repack(atlas, Map.of(), pageSize, spacing);
    }

    /** @param redrawn other images for some glyphs, by number: with straight alpha, and of their rectangles' size */
    public static Atlas repack(Atlas atlas, Map<Integer, Pixels> redrawn, PageSize pageSize, int spacing) {
        // Pages that disagree on their alpha can share new ones only once it is straight.
        boolean sameAlpha = atlas.pages().stream().map(Page::alpha).distinct().count() == 1;
        AlphaConvention alpha = sameAlpha ? atlas.pages().getFirst().alpha() : AlphaConvention.STRAIGHT;
        GlyphImages kept = sameAlpha ? GlyphImages.asStored(atlas) : GlyphImages.cutFrom(atlas);
        Map<Origin, Integer> slots = new HashMap<>();
        List<Pixels> distinct = new ArrayList<>();
        int[] slotOf = new int[atlas.glyphs().size()];
        for (int number = 0; number < slotOf.length; number++) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            Pixels image = redrawn.containsKey(number) ? stored(redrawn.get(number), alpha) : kept.alone(number);
            Origin origin = new Origin(glyph.page(), glyph.channel(), glyph.texels(), ByteBuffer.wrap(image.data()));
            slotOf[number] = image.bounds().isEmpty()
                    ? -1
                    : slots.computeIfAbsent(origin, _ -> {
                        distinct.add(image);
                        return distinct.size() - 1;
                    });
        }
        List<Extent> extents = distinct.stream()
                .map(image -> new Extent(image.width(), image.height()))
                .toList();
        Packing packing = Packing.tight(
                extents,
                () -> Commonness.order(
                        atlas.glyphs().stream().mapToInt(AtlasGlyph::codePoint).toArray(), number -> slotOf[number]),
                pageSize,
                spacing);
        List<AtlasGlyph> glyphs = new ArrayList<>();
        for (int number = 0; number < slotOf.length; number++) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            glyphs.add(
                    slotOf[number] < 0
                            ? moved(glyph.withRectangle(0, 0, 0, 0, 0), new Spot(0, 0, 0))
                            : moved(glyph, packing.spots().get(slotOf[number])));
        }
        return atlas.withInfo(atlas.info().withSpacing(spacing))
                .withPages(paint(atlas.pages().getFirst(), alpha, distinct, packing))
                .withGlyphs(glyphs);
    }

    private static Pixels stored(Pixels straight, AlphaConvention alpha) {
        return alpha == AlphaConvention.PREMULTIPLIED ? straight.map(PixelFormat.RGBA, Argb::premultiplied) : straight;
    }

    /** Keeps the rectangle's fraction of a texel. */
    private static AtlasGlyph moved(AtlasGlyph glyph, Spot spot) {
        return new AtlasGlyph(
                glyph.codePoint(),
                glyph.glyphIndex(),
                spot.page(),
                spot.x() + glyph.x() - Math.floor(glyph.x()),
                spot.y() + glyph.y() - Math.floor(glyph.y()),
                glyph.width(),
                glyph.height(),
                glyph.xOffset(),
                glyph.yOffset(),
                glyph.advance(),
                AtlasGlyph.ALL_CHANNELS,
                glyph.colored());
    }

    private static List<Page> paint(Page model, AlphaConvention alpha, List<Pixels> images, Packing packing) {
        PageTemplate.refuseIfTooMany(packing.pageCount(), packing.page());
        boolean coverage = images.stream().allMatch(image -> image.format() == PixelFormat.COVERAGE);
        PageTemplate template = PageTemplate.like(model, coverage ? PixelFormat.COVERAGE : PixelFormat.RGBA, alpha);
        List<Pixels> pages = Stream.generate(() -> template.blank(packing.page()))
                .limit(packing.pageCount())
                .toList();
        for (int i = 0; i < images.size(); i++) {
            Spot spot = packing.spots().get(i);
            pages.get(spot.page()).paste(images.get(i), spot.x(), spot.y());
        }
        return pages.stream().map(template::page).toList();
    }
}
