package org.glyphscope.atlas.bake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.font.Kerning;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.pack.PageSize;
import org.junit.jupiter.api.Test;

class RepackerTest {
    /** Glyphs that are drawn again from the font all come with their rectangles at the origin. */
    @Test
    void glyphsShareARectangleOnlyWhenTheirTexelsAreEqual() {
        // The first two have the same hash code.
        byte[][] texels = {{1, 31}, {2, 0}, {1, 31}};
        List<AtlasGlyph> glyphs = "abc"
                .chars()
                .mapToObj(letter -> new AtlasGlyph(
                        letter, AtlasGlyph.NO_INDEX, 0, 0, 0, 2, 1, 0, 0, 2, AtlasGlyph.ALL_CHANNELS, false))
                .toList();
        Page page = Page.of(
                new Pixels(2, 1, PixelFormat.COVERAGE, texels[0]),
                PixelKind.PLAIN,
                AlphaConvention.STRAIGHT,
                FieldRange.NONE);
        Atlas atlas = new Atlas(AtlasInfo.of("Test", 2, Padding.of(0), 0), 2, 2, List.of(page), glyphs, Kerning.NONE);

        Atlas packed = Repacker.repack(
                atlas,
                Map.of(1, new Pixels(2, 1, PixelFormat.COVERAGE, texels[1])),
                PageSize.Automatic.POWER_OF_TWO,
                1);

        for (int number = 0; number < texels.length; number++) {
            assertThat(GlyphImages.cutFrom(packed).alone(number).data()).isEqualTo(texels[number]);
        }
        assertThat(packed.glyph('c').texels()).isEqualTo(packed.glyph('a').texels());
    }

    @Test
    void aSpaceGivesUpItsChannelToo() {
        Page page =
                Page.of(Pixels.filled(4, 4, Argb.WHITE), PixelKind.PLAIN, AlphaConvention.STRAIGHT, FieldRange.NONE);
        List<AtlasGlyph> glyphs = List.of(
                new AtlasGlyph(' ', AtlasGlyph.NO_INDEX, 0, 0, 0, 0, 0, 0, 0, 2, 4, false),
                new AtlasGlyph('A', AtlasGlyph.NO_INDEX, 0, 0, 0, 4, 4, 0, 0, 5, 2, false));
        Atlas packed = new Atlas(AtlasInfo.of("", 4, Padding.of(0), 0), 4, 4, List.of(page), glyphs, Kerning.NONE);

        assertThat(Repacker.repack(packed, PageSize.Automatic.POWER_OF_TWO, 1).isChannelPacked())
                .isFalse();
    }
}
