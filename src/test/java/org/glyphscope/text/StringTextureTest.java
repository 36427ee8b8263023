package org.glyphscope.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.font.Kerning;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.junit.jupiter.api.Test;

class StringTextureTest {
    private final Rgb565Scratch scratch = new Rgb565Scratch();

    @Test
    void thePaletteIsWhiteWithEveryAlpha() {
        byte[] data = texture(1, 0xFF).texture().data();
        assertThat(HexFormat.of().formatHex(data, 0, 32))
                .isEqualTo("f0fff1fff2fff3fff4fff5fff6fff7fff8fff9fffafffbfffcfffdfffeffffff");
    }

    @Test
    void brightnessBecomesRgb565AndTheTopOfBlueBecomesTheIndex() {
        StringTexture string = texture(4, 0xFF, 0x80, 0x1F, 0x0F);
        assertThat(List.of(scratch.word(0, 0), scratch.word(1, 0))).containsExactly(0xFFFF, 0x8410);
        assertThat(texelBytes(string)).startsWith("f810");
        assertThat(string.texture().texels().alpha(1, 0)).isEqualTo(0x88);
    }

    @Test
    void anOddWidthEndsOnHalfAByte() {
        assertThat(texelBytes(texture(3, 0x10, 0x20, 0x30, 0x40, 0x50, 0x60)))
                .isEqualTo("1230" + "4560" + "0000" + "0000");
    }

    @Test
    void sidesRoundUpToAPowerOfTwoOfAtLeastFour() {
        assertThat(List.of(1, 4, 5, 32, 33))
                .extracting(width -> texture(width, new int[width]).texture().width())
                .containsExactly(4, 4, 8, 32, 64);
        assertThat(texture(1, new int[9]).texture().data()).hasSize(32 + 4 * 16 / 2);
    }

    @Test
    void anEarlierStringNeverShowsInThePadding() {
        int[] solid = new int[8 * 8];
        Arrays.fill(solid, 0xFF);
        texture(8, solid);
        StringTexture small = texture(3, 0xFF, 0, 0xFF);

        assertThat(List.of(scratch.width(), scratch.height())).containsExactly(8, 8);
        assertThat(List.of(scratch.word(3, 0), scratch.word(0, 1))).containsOnly(0xFFFF);
        assertThat(texelBytes(small)).isEqualTo("f0f0" + "0000".repeat(3));
    }

    @Test
    void overhangingInkIsKeptAndEmptyTextIsABlankTexture() {
        Atlas atlas = TestAtlas.create();
        GlyphImages boxes = _ -> Pixels.filled(8, 12, Argb.WHITE);
        TextLayout layout = new TextLayout(atlas, LayoutOptions.DEFAULT);
        StringTexture string = StringTexture.of(layout.layOut("ja"), atlas, boxes, scratch);
        assertThat(string.area()).isEqualTo(new Rect(-2, 0, 17, 20));
        assertThat(string.texture().index(0, 3)).isEqualTo(15);
        assertThat(texelBytes(StringTexture.of(layout.layOut(""), atlas, boxes, scratch)))
                .isEqualTo("0000".repeat(4));
    }

    /** The texture of one glyph that has these coverages, row by row. */
    private StringTexture texture(int width, int... coverages) {
        int height = coverages.length / width;
        Pixels image = Pixels.ofArgb(
                width, height, Arrays.stream(coverages).map(each -> each << 24).toArray());
        AtlasGlyph glyph =
                TestAtlas.glyph('a', 0, 0).withRectangle(0, 0, 0, width, height).withMetrics(0, 0, width);
        Atlas atlas = new Atlas(TestAtlas.create().info(), height, 0, List.of(), List.of(glyph), Kerning.NONE);
        return StringTexture.of(new TextLayout(atlas, LayoutOptions.DEFAULT).layOut("a"), atlas, _ -> image, scratch);
    }

    private static String texelBytes(StringTexture string) {
        byte[] data = string.texture().data();
        return HexFormat.of().formatHex(data, PalettedTexture.PALETTE_BYTES, data.length);
    }
}
