package org.glyphscope.atlas;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.Packing;
import org.glyphscope.pack.PageSize;
import org.glyphscope.pack.Spot;
import org.glyphscope.pack.TightPacker;

/** Lays any atlas's glyphs out afresh. Metrics, kerning and the glyphs' order and pixels stay as they are. */
public final class Repacker {
    /** Glyphs that shared a rectangle and have the same image go on sharing one. Buffers are equal by content. */
    private record Origin(int page, int channel, Rect area, ByteBuffer image) {}

    private Repacker() {}

    /**
     * Puts each of {@code images} where its glyph's {@link AtlasGlyph#texels()} then are. The pages have straight
     * alpha, and no channel packing. A glyph with no image becomes empty.
     */
    public static Atlas repack(Atlas atlas, GlyphImages images, PageSize pageSize, int spacing) {
        Map<Origin, Integer> slots = new HashMap<>();
        List<Pixels> distinct = new ArrayList<>();
        int[] slotOf = new int[atlas.glyphs().size()];
        for (int number = 0; number < slotOf.length; number++) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            Pixels image = images.alone(number);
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
        Packing packing = Packing.of(extents, new TightPacker(), pageSize, spacing);
        List<AtlasGlyph> glyphs = new ArrayList<>();
        for (int number = 0; number < slotOf.length; number++) {
            AtlasGlyph glyph = atlas.glyphs().get(number);
            glyphs.add(
                    slotOf[number] < 0
                            ? glyph.withRectangle(0, 0, 0, 0, 0)
                            : moved(glyph, packing.spots().get(slotOf[number])));
        }
        return atlas.withInfo(atlas.info().withSpacing(spacing))
                .withPages(paint(atlas, distinct, packing))
                .withGlyphs(glyphs);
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

    private static List<Page> paint(Atlas atlas, List<Pixels> images, Packing packing) {
        PageStock.refuseIfTooMany(packing.pageCount(), packing.page());
        boolean coverage = images.stream().allMatch(image -> image.format() == PixelFormat.COVERAGE);
        PixelFormat format = coverage ? PixelFormat.COVERAGE : PixelFormat.RGBA;
        PageStock stock = atlas.pages().stream()
                .findFirst()
                .map(page -> new PageStock(page.kind(), format, page.distanceRange()))
                .orElse(new PageStock(PixelKind.PLAIN, format, 0));
        List<Pixels> sheets = Stream.generate(() -> stock.blank(packing.page()))
                .limit(packing.pageCount())
                .toList();
        for (int i = 0; i < images.size(); i++) {
            Spot spot = packing.spots().get(i);
            sheets.get(spot.page()).paste(images.get(i), spot.x(), spot.y());
        }
        return sheets.stream().map(stock::page).toList();
    }
}
