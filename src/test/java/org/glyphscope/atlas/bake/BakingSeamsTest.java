package org.glyphscope.atlas.bake;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.AffineTransform;
import java.util.List;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.GlyphMetrics;
import org.glyphscope.font.GlyphSource;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.Style;
import org.glyphscope.font.effect.EdgeStroke;
import org.glyphscope.font.effect.GlyphEffect;
import org.glyphscope.font.effect.GlyphInk;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.paint.Brush;
import org.glyphscope.paint.ColorLine;
import org.glyphscope.paint.CompositeMode;
import org.glyphscope.paint.GradientShape;
import org.junit.jupiter.api.Test;

/** An effect and a source of glyphs that the product does not have, each one class, go into a baked atlas. */
class BakingSeamsTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final int GOLD = 0xFFFFCC00;
    private static final int COIN = 0xE000;

    /** Red at the top of DejaVu Sans's line at 32 px, and blue at its bottom. */
    private record Gradient() implements GlyphEffect {
        @Override
        public GlyphInk apply(GlyphInk ink, Context context) {
            Brush brush = Brush.gradient(
                    GradientShape.linear(0, -30, 0, 8, 1, -30),
                    new ColorLine(
                            List.of(new ColorLine.Stop(0, RED), new ColorLine.Stop(1, BLUE)), ColorLine.Extend.PAD),
                    new AffineTransform());
            return GlyphInk.of(ink.box(), (x, y) -> CompositeMode.SOURCE_IN.apply(brush.at(x, y), ink.argb(x, y)));
        }

        @Override
        public boolean bakesColor() {
            return true;
        }

        @Override
        public GlyphEffect scaled(double factor) {
            return this;
        }
    }

    /** One picture that stands on the baseline. */
    private record PictureSource(int codePoint, Pixels picture) implements GlyphSource {
        @Override
        public int glyphCount() {
            return 2;
        }

        @Override
        public int glyphIndex(int character) {
            return character == codePoint ? 1 : 0;
        }

        @Override
        public BitmapFormat format() {
            return BitmapFormat.COLOR;
        }

        @Override
        public List<GlyphBitmap> glyphs(int[] glyphIndices, Job job) {
            int width = picture.width();
            int height = picture.height();
            GlyphMetrics metrics = new GlyphMetrics(width, height, 0, height, width);
            return List.of(new GlyphBitmap(1, metrics, width, format(), width, height, picture.data(), null));
        }

        @Override
        public Kerning kerning(int[] codePoints, Job job) {
            return Kerning.NONE;
        }
    }

    private final ScaledFont sans = TestEngine.gray(TestFonts.SANS, 32);

    @Test
    void aGradientAndAnEdgeAreBakedTogetherAndLeaveTheLineAlone() {
        Style style = new Style(false, false, List.of(new Gradient(), new EdgeStroke(2, Argb.BLACK)));
        Atlas plain = bake(sans);
        Atlas styled = bake(sans.font().scaled(sans.rendering().withStyle(style)));

        assertThat(styled.pages().getFirst().kind()).isEqualTo(PixelKind.PLAIN);
        assertThat(styled.base()).isEqualTo(plain.base());
        assertThat(styled.lineHeight()).isEqualTo(plain.lineHeight());
        for (char letter : "Hl".toCharArray()) {
            AtlasGlyph glyph = styled.glyph(letter);
            Pixels image = GlyphImages.cutFrom(styled).alone(styled.numberOf(letter));
            assertThat(glyph.advance()).isEqualTo(plain.glyph(letter).advance());
            assertThat(glyph.yOffset()).isEqualTo(plain.glyph(letter).yOffset() - 2);
            assertThat(glyph.colored()).as("it can still be tinted").isFalse();
            // Both letters start with a stem about three pixels wide.
            for (int y = 4; y < image.height() - 4; y++) {
                int blue = (int) Math.round(255 * (glyph.yOffset() + y + 0.5) / styled.lineHeight());
                assertThat(Argb.difference(image.argb(3, y), Argb.of(255, 255 - blue, 0, blue)))
                        .isLessThanOrEqualTo(1);
                assertThat(image.argb(1, y)).isEqualTo(Argb.BLACK);
            }
        }
    }

    @Test
    void aPictureIsBakedBesideAFontsGlyphs() {
        Pixels picture = Pixels.filled(12, 10, GOLD);
        picture.setArgb(3, 2, RED);
        Atlas plain = bake(sans);
        Atlas atlas = bake(new PictureSource(COIN, picture), sans);

        AtlasGlyph coin = atlas.glyph(COIN);
        assertThat(GlyphImages.cutFrom(atlas).alone(atlas.numberOf(COIN)).data())
                .isEqualTo(picture.data());
        assertThat(coin.yOffset()).isEqualTo(atlas.base() - 10);
        assertThat(coin.advance()).isEqualTo(12);
        assertThat(coin.colored()).isTrue();
        assertThat(coin.glyphIndex()).isEqualTo(AtlasGlyph.NO_INDEX);
        assertThat(atlas.info()).isEqualTo(plain.info());
        assertThat(atlas.glyph('H').glyphIndex()).isEqualTo(sans.font().glyphIndex('H'));
        assertThat(GlyphImages.cutFrom(atlas)
                        .alone(atlas.numberOf('H'))
                        .as(PixelFormat.COVERAGE)
                        .data())
                .isEqualTo(sans.glyph(sans.font().glyphIndex('H')).texels().data());
    }

    private static Atlas bake(GlyphSource... sources) {
        int[] characters = {'H', 'l', COIN};
        return BakedAtlas.bake(
                        new FontStack(List.of(sources)), characters, new int[0], AtlasLayout.DEFAULT, Job.unwatched())
                .kerned(characters, Job.unwatched());
    }
}
