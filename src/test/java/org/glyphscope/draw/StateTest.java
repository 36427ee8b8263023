package org.glyphscope.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.Quad;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.font.Kerning;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each way of drawing wrongly does to a pixel or a quad, by hand. */
class StateTest {
    @ParameterizedTest
    @CsvSource({"ONCE, 178", "TWICE, 114", "IN_LAYER, 107", "NEVER, 255"})
    void whiteAtHalfCoverageOverGray(AlphaUse alpha, int red) {
        // With a = 128/255 over 100: 255a + 100(1 - a), then a^2 and a^3 of white, and lastly all of it.
        assertThat(Argb.red(texel(PixelKind.PLAIN, 128, alpha, false))).isEqualTo(red);
    }

    @Test
    void aFieldInSrgbHasItsEdgeAtTheValue188() {
        assertThat(Argb.red(texel(PixelKind.SDF, 188, AlphaUse.ONCE, true)))
                .isEqualTo(Argb.red(texel(PixelKind.SDF, 128, AlphaUse.ONCE, false)));
    }

    @ParameterizedTest
    @CsvSource({"NONE, 1.25, 2.5, 4.5, 4.5", "ORIGIN, 1, 3, 4.5, 4.5", "CORNERS, 1, 3, 5, 4", "SIZE, 1, 2, 5, 5"})
    void aQuadIsSnapped(Snap snap, float x, float y, float width, float height) {
        Quad quad = quad(new Placement(1.5, 1.5, 0, 1.25, 2.5, snap, false));

        assertThat(List.of(quad.x(), quad.y(), quad.acrossX(), quad.downY())).containsExactly(x, y, width, height);
    }

    @Test
    void aPaddedQuadGrowsByHalfATexelAtEachScale() {
        Quad quad = quad(new Placement(2, 4, 0, 10, 10, Snap.NONE, true));

        assertThat(List.of(quad.x(), quad.y(), quad.acrossX(), quad.downY())).containsExactly(9f, 8f, 8f, 16f);
    }

    @Test
    void letterSpacingIsAddedToEachAdvance() {
        GlyphRun run = new TextLayout(sheet(PixelKind.PLAIN, 255).atlas(), LayoutOptions.DEFAULT.withLetterSpacing(1.5))
                .layOut("xxx");

        assertThat(run.x(2)).isEqualTo(11);
    }

    private static Quad quad(Placement placement) {
        return TestScenes.scene(sheet(PixelKind.PLAIN, 255), "x", placement, DrawState.DEFAULT)
                .frame()
                .quads()
                .getFirst();
    }

    private static int texel(PixelKind kind, int value, AlphaUse alpha, boolean srgb) {
        DrawState state = new DrawState(
                Filter.NEAREST,
                Blend.STRAIGHT,
                BlendSpace.SRGB,
                TextureWrap.CLAMP,
                false,
                PixelOrder.STORED,
                0xFF646464,
                Argb.BLACK,
                alpha,
                srgb);
        return TestScenes.predicted(TestScenes.scene(sheet(kind, value), "x", Placement.NONE, state))
                .argb(1, 1);
    }

    /** One glyph, 'x', of 3 x 3 equal texels and an advance of 4. */
    private static SpriteSheet sheet(PixelKind kind, int value) {
        Pixels texels = Pixels.filled(3, 3, Argb.withAlpha(Argb.WHITE, value)).as(PixelFormat.COVERAGE);
        Page page = Page.of(texels, kind, AlphaConvention.STRAIGHT, FieldRange.centered(2));
        AtlasGlyph glyph =
                new AtlasGlyph('x', AtlasGlyph.NO_INDEX, 0, 0, 0, 3, 3, 0, 0, 4, AtlasGlyph.ALL_CHANNELS, false);
        return SpriteSheet.asStored(new Atlas(
                AtlasInfo.of("Square", 3, Padding.of(0), 0), 3, 3, List.of(page), List.of(glyph), Kerning.NONE));
    }
}
