package org.glyphscope.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glyphscope.Variants.spacedBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.glyphscope.OpenGlTest;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.Page;
import org.glyphscope.atlas.PixelKind;
import org.glyphscope.atlas.bake.BakedAtlas;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.Blend;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.draw.DrawState;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.PixelOrder;
import org.glyphscope.draw.Snap;
import org.glyphscope.draw.TestScenes;
import org.glyphscope.draw.TextureWrap;
import org.glyphscope.draw.batch.BatchOptions;
import org.glyphscope.draw.batch.Encoding;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.draw.batch.Scene;
import org.glyphscope.draw.batch.SpriteSheet;
import org.glyphscope.draw.batch.TextScene;
import org.glyphscope.draw.compare.Comparison;
import org.glyphscope.draw.cpu.CpuRenderer;
import org.glyphscope.draw.cpu.QuadIndex;
import org.glyphscope.draw.cpu.TexelSource;
import org.glyphscope.font.BitmapFormat;
import org.glyphscope.font.Kerning;
import org.glyphscope.font.Raster;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.Style;
import org.glyphscope.image.Argb;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.TextLayout;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The CPU renderer, reading the atlas, against real GL. */
@OpenGlTest
class PredictionTest {
    @AutoClose
    private static final GlRenderer GL = new GlRenderer();

    private static final int SCENES = 700;

    // The comparison excuses what a driver's rounding can explain, and a wrong prediction could hide there. These are
    // shares of the pixels that quads cover. A magnified distance field needs the most.
    private static final double MOST_EXCUSED_IN_A_SCENE = 0.15;
    private static final double MOST_EXCUSED_IN_ALL = 0.01;

    private static final String TEXT = "jAVf_ig&";
    private static final double[] SCALES = {1, 1, 1.5, 2, 0.5, 0.3, 0.75, 3.7};
    private static final List<Rendering> RENDERINGS = renderings();

    @Test
    void predictsEveryRasterInEveryState() {
        assertPredicted(PredictionTest::bakedSheet);
    }

    @Test
    void predictsAnyAtlasThatAFileCouldHold() {
        assertPredicted(PredictionTest::noiseSheet);
    }

    private static void assertPredicted(Function<Random, SpriteSheet> sheets) {
        Random random = new Random(20270102);
        long allExcused = 0;
        long allCovered = 0;
        for (int number = 0; number < SCENES; number++) {
            SpriteSheet sheet = sheets.apply(random);
            Scene scene = anyScene(sheet, random);
            QuadIndex quads = new QuadIndex(scene);

            Comparison comparison = Comparison.of(
                    GL.draw(scene).framebuffer(), new CpuRenderer(quads, TexelSource.PAGES), Job.unwatched());

            String which =
                    "scene %d: %s, %s".formatted(number, sheet.atlas().pages().getFirst(), scene.state());
            long covered = coveredPixels(quads);
            assertThat(comparison.difference().pixels())
                    .as("wrong pixels in %s", which)
                    .isZero();
            assertThat((double) comparison.excused())
                    .as("excused pixels in %s", which)
                    .isLessThanOrEqualTo(MOST_EXCUSED_IN_A_SCENE * covered);
            allExcused += comparison.excused();
            allCovered += covered;
        }
        assertThat((double) allExcused / allCovered)
                .as("share of pixels excused")
                .isLessThan(MOST_EXCUSED_IN_ALL);
    }

    private static long coveredPixels(QuadIndex quads) {
        int width = quads.scene().width();
        return IntStream.range(0, width * quads.scene().height())
                .filter(pixel -> quads.quadsAt(pixel % width, pixel / width).length > 0)
                .count();
    }

    private static SpriteSheet bakedSheet(Random random) {
        Rendering rendering = pick(random, RENDERINGS.toArray(Rendering[]::new));
        BakedAtlas baked = TestScenes.bake(TestFonts.SERIF_ITALIC, rendering, TEXT, spacedBy(random.nextInt(3)));
        return random.nextBoolean() ? SpriteSheet.premultiplying(baked.atlas()) : SpriteSheet.asStored(baked.atlas());
    }

    /** Noise is the worst case for a filter, and these rectangles are fractional, packed, coloured and off the page. */
    private static SpriteSheet noiseSheet(Random random) {
        Pixels noise =
                Pixels.blank(16 + random.nextInt(50), 16 + random.nextInt(50), pick(random, PixelFormat.values()));
        random.nextBytes(noise.data());
        int declaredWidth = random.nextInt(5) == 0 ? 2 * noise.width() : noise.width();
        Page page = new Page(
                "noise.png",
                declaredWidth,
                noise.height(),
                noise,
                pick(random, PixelKind.values()),
                AlphaConvention.STRAIGHT,
                FieldRange.centered(4),
                false);
        List<AtlasGlyph> glyphs = new ArrayList<>();
        TEXT.codePoints()
                .forEach(codePoint -> glyphs.add(new AtlasGlyph(
                        codePoint,
                        AtlasGlyph.NO_INDEX,
                        random.nextInt(12) == 0 ? 1 : 0,
                        random.nextInt(-4, 2 * noise.width()) / 2.0,
                        random.nextInt(-4, 2 * noise.height()) / 2.0,
                        random.nextInt(8, 30) / 2.0,
                        random.nextInt(8, 30) / 2.0,
                        random.nextInt(-4, 4),
                        random.nextInt(4),
                        12,
                        pick(random, new Integer[] {15, 15, 15, 15, 1, 2, 4, 8}),
                        random.nextInt(5) == 0)));
        Atlas atlas =
                new Atlas(AtlasInfo.of("Noise", 16, Padding.of(0), 0), 20, 16, List.of(page), glyphs, Kerning.NONE);
        return SpriteSheet.asStored(atlas);
    }

    private static Scene anyScene(SpriteSheet sheet, Random random) {
        DrawState state = new DrawState(
                pick(random, Filter.values()),
                pick(random, Blend.values()),
                pick(random, BlendSpace.values()),
                pick(random, TextureWrap.values()),
                random.nextInt(5) == 0,
                pick(random, PixelOrder.values()),
                color(random),
                color(random),
                random.nextBoolean() ? AlphaUse.ONCE : pick(random, AlphaUse.values()),
                random.nextInt(4) == 0);
        double scale = SCALES[random.nextInt(SCALES.length)];
        Placement placement = new Placement(
                scale,
                random.nextInt(4) == 0 ? SCALES[random.nextInt(SCALES.length)] : scale,
                random.nextInt(4) == 0 ? 15 * random.nextInt(24) : 0,
                random.nextBoolean() ? 0 : random.nextInt(10) / 10.0,
                random.nextBoolean() ? 0 : random.nextInt(10) / 10.0,
                random.nextBoolean() ? Snap.NONE : pick(random, Snap.values()),
                random.nextInt(4) == 0);
        BatchOptions batch = new BatchOptions(
                pick(random, Encoding.values()),
                1 + random.nextInt(8),
                1 + random.nextInt(3),
                color(random),
                random.nextBoolean());
        TextScene placed = TextScene.fitted(
                sheet, new TextLayout(sheet.atlas(), LayoutOptions.DEFAULT).layOut(TEXT), placement, batch, state);
        Pixels scenery = Pixels.blank(placed.scene().width(), placed.scene().height(), PixelFormat.RGBA)
                .map(PixelFormat.RGBA, _ -> Argb.withAlpha(random.nextInt(), 255));
        return random.nextInt(4) == 0 ? placed.over(scenery).scene() : placed.scene();
    }

    private static int color(Random random) {
        return random.nextInt(3) == 0 ? random.nextInt() : Argb.withAlpha(random.nextInt(), 255);
    }

    private static <T> T pick(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static List<Rendering> renderings() {
        Rendering gray = Rendering.gray(20);
        List<Rendering> all = new ArrayList<>();
        for (Raster raster : Raster.Coverage.values()) {
            all.add(gray.withRaster(raster));
        }
        all.add(gray.withRaster(new Raster.Lcd()));
        all.add(gray.withRaster(new Raster.Color()));
        all.add(gray.withStyle(new Style(false, false, 1.5)));
        for (BitmapFormat format : List.of(BitmapFormat.SDF, BitmapFormat.MSDF, BitmapFormat.MTSDF)) {
            all.add(gray.withRaster(new Raster.Distance(format, 4)));
        }
        return all;
    }
}
