package org.glyphscope.ui.atlas;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.Page;
import org.glyphscope.draw.Texture;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.inspect.AtlasReport;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.ui.picture.Texel;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * One page, ready to paint. It is made off the FX thread.
 *
 * @param image the chosen channel of the chosen mip level; null when the page's file is missing
 * @param numbers the glyphs that have a rectangle on this page
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed, and scanned for each frame.
record PageContent(
        Atlas atlas,
        int firstLate,
        Choice choice,
        Rect bounds,
        @Nullable Pixels image,
        int[] numbers,
        Rect[] areas) {
    /** What the user asked to see. */
    record Choice(int page, Channel channel, int mipLevel) {}

    static PageContent of(Inspection inspection, Choice asked) {
        Atlas atlas = inspection.get(AtlasReport.PLACED);
        int index = Math.clamp(asked.page(), 0, Math.max(0, atlas.pages().size() - 1));
        Page page = atlas.pages().isEmpty() ? null : atlas.pages().get(index);
        Pixels image = page == null ? null : page.pixels();
        Rect bounds = page == null ? Rect.EMPTY : page.bounds();
        int level = 0;
        if (image != null) {

            Texture texture = new Texture(image);
            level = Math.min(asked.mipLevel(), texture.levels() - 1);
            image = texture.level(level).pixels();
            image = asked.channel() == Channel.RGBA ? image : image.map(PixelFormat.RGBA, asked.channel()::show);
        }
        List<AtlasGlyph> glyphs = atlas.glyphs();
        int[] numbers = IntStream.range(0, glyphs.size())
                .filter(number -> glyphs.get(number).page() == index
                        && !glyphs.get(number).isEmpty())
                .toArray();
        Rect[] areas = Arrays.stream(numbers)
                .mapToObj(number -> glyphs.get(number).texels())
                .toArray(Rect[]::new);
        int firstLate = inspection.get(AtlasReport.CACHE_USE).baked();
        return new PageContent(
                atlas, firstLate, new Choice(index, asked.channel(), level), bounds, image, numbers, areas);
    }

    /** "Page 3 of 27 (0 to 26), 412 glyphs". Pages count from 0, as they do in a descriptor. */
    String title() {
        int pages = atlas.pages().size();
        return "Page " + choice.page() + " of " + pages + (pages > 1 ? " (0 to " + (pages - 1) + "), " : ", ")
                + Words.count(numbers.length, "glyph");
    }

    /** The glyph whose rectangle holds a texel. Of several, the one in the channel on show, and then the first. */
    Optional<AtlasGlyph> glyphAt(Texel texel) {
        int shownChannel =
                switch (choice.channel()) {
                    case BLUE -> 1;
                    case GREEN -> 2;
                    case RED -> 4;
                    case ALPHA -> 8;
                    case RGB, RGBA -> AtlasGlyph.ALL_CHANNELS;
                };
        return IntStream.range(0, areas.length)
                .filter(i -> areas[i].contains(texel.x(), texel.y()))
                .mapToObj(i -> atlas.glyphs().get(numbers[i]))
                .filter(glyph -> (glyph.channel() & shownChannel) != 0)
                .findFirst();
    }

    /** "x 131  y 40  alpha 212  j U+006A", with the page's own value whatever is on show. */
    String describe(Texel texel) {
        if (!texel.isIn(bounds)) {
            return "";
        }
        Pixels page = atlas.pages().get(choice.page()).pixels();
        String owner = glyphAt(texel).map(glyph -> GlyphId.of(glyph).label()).orElse("no glyph");
        return "x " + texel.x() + "  y " + texel.y() + "  " + (page == null ? "" : value(page, texel) + "  ") + owner;
    }

    private String value(Pixels page, Texel texel) {
        int argb = page.argb((int) ((long) texel.x() * page.width() / bounds.width()), (int)
                ((long) texel.y() * page.height() / bounds.height()));
        String color = "red " + Argb.red(argb) + "  green " + Argb.green(argb) + "  blue " + Argb.blue(argb) + "  ";
        return (page.format() == PixelFormat.RGBA ? color : "") + "alpha " + Argb.alpha(argb);
    }
}
