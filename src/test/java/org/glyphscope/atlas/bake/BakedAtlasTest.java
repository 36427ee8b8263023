package org.glyphscope.atlas.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glyphscope.Variants.spacedBy;

import java.util.List;
import java.util.Map;
import org.glyphscope.SystemTest;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasUsage;
import org.glyphscope.atlas.GlyphImages;
import org.glyphscope.atlas.Padding;
import org.glyphscope.atlas.bake.AtlasLayout.Arrangement;
import org.glyphscope.font.GlyphBitmap;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.image.Rect;
import org.glyphscope.job.Job;
import org.glyphscope.pack.Extent;
import org.glyphscope.pack.PageSize;
import org.glyphscope.unicode.CharacterSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BakedAtlasTest {
    private static final int[] ASCII = CharacterSet.characters("ascii", Map.of());
    private static final int[] NO_INDICES = {};

    private final ScaledFont sans = TestEngine.gray(TestFonts.SANS, 32);

    @ParameterizedTest
    @EnumSource
    void everyRectangleHoldsItsGlyphWhereTheMetricsSay(Arrangement arrangement) {
        AtlasLayout layout =
                new AtlasLayout(arrangement, new PageSize.Fixed(new Extent(128, 128)), 1, new Padding(1, 2, 3, 4));
        Atlas atlas = bake(ASCII, layout, sans).atlas();

        assertThat(atlas.pages()).hasSizeGreaterThan(1);
        for (int codePoint : ASCII) {
            GlyphBitmap expected = sans.glyph(sans.font().glyphIndex(codePoint));
            AtlasGlyph glyph = atlas.glyph(codePoint);
            Rect ink = new Rect(
                    (int) (glyph.x() - glyph.xOffset()) + expected.metrics().originX(),
                    (int) (glyph.y() - glyph.yOffset() + atlas.base())
                            - expected.metrics().originY(),
                    expected.width(),
                    expected.height());
            assertThat(glyph.texels().contains(ink)).isTrue();
            assertThat(atlas.pageOf(glyph).pixels().crop(ink).data())
                    .isEqualTo(expected.texels().data());
            assertThat(glyph.advance()).isEqualTo(expected.metrics().cellIncX());
        }
    }

    @Test
    void classicRowsAreOneLineTall() {
        Atlas atlas = bake(new int[] {'.', 'j'}, AtlasLayout.DEFAULT.withArrangement(Arrangement.ROWS), sans)
                .atlas();

        assertThat(atlas.glyphs()).allMatch(glyph -> glyph.height() == 38 && glyph.yOffset() == 0);
    }

    @Test
    void growingMovesNothingAndMarksWhatIsLate() {
        BakedAtlas baked = bake(ASCII, AtlasLayout.DEFAULT, sans);
        int[] cyrillic = CharacterSet.characters("cyrillic", Map.of());

        BakedAtlas grown = baked.grown(cyrillic, NO_INDICES, Job.unwatched());

        assertThat(grown.atlas().glyphs()).startsWith(baked.atlas().glyphs().toArray(AtlasGlyph[]::new));
        assertThat(grown.bakedCount()).isEqualTo(95);
        assertThat(grown.atlas().pages()).as("the one page grew").hasSize(1);
        GlyphImages onPages = GlyphImages.cutFrom(grown.atlas());
        for (int number = 0; number < grown.atlas().glyphs().size(); number++) {
            assertThat(onPages.alone(number).data())
                    .isEqualTo(grown.alone(number).data());
        }
    }

    @Test
    void fallbacksFillInAndTheRestIsMissing() {
        BakedAtlas baked =
                bake(new int[] {'A', '漢', 0x10FFFD}, AtlasLayout.DEFAULT, sans, TestEngine.gray(TestFonts.CJK, 32));

        assertThat(baked.atlas().codePoints()).containsExactly('A', '漢');
        assertThat(baked.atlas().glyph('漢').advance()).isEqualTo(32);
        assertThat(baked.atlas().glyph('漢').glyphIndex()).isEqualTo(AtlasGlyph.NO_INDEX);
    }

    @Test
    void aMissingCharacterBringsTheFallbackGlyph() {
        Atlas grown = bake(ASCII, AtlasLayout.DEFAULT, sans)
                .grown(new int[] {'漢'}, NO_INDICES, Job.unwatched())
                .atlas();

        assertThat(grown.glyphs().get(grown.fallbackNumber()).glyphIndex()).isZero();
    }

    @Test
    void charactersWithOneGlyphShareItsRectangle() {
        // The Kangxi radical and the ideograph "one".
        Atlas atlas = bake(new int[] {0x2F00, 0x4E00}, AtlasLayout.DEFAULT, TestEngine.gray(TestFonts.CJK, 32))
                .atlas();

        assertThat(atlas.glyph(0x2F00).texels()).isEqualTo(atlas.glyph(0x4E00).texels());
    }

    @Test
    void repackingKeepsEveryGlyphsPixels() {
        BakedAtlas baked = bake(ASCII, spacedBy(0), sans);

        Atlas repacked = Repacker.repack(baked.atlas(), PageSize.Automatic.TRIMMED, 3);

        assertThat(repacked.info().spacingX()).isEqualTo(3);
        for (int number = 0; number < ASCII.length; number++) {
            assertThat(GlyphImages.cutFrom(repacked).alone(number).data())
                    .isEqualTo(baked.alone(number).data());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ascii,jis-x-0208   | 512  | ゲームをはじめますか？「はい」ヴァンパイア、ぴょん。HP 100
        japanese           | 1024 | 今日は新しい道を作って、王の部屋に入った。
        simplified-chinese | 1024 | 我们现在可以开始新的游戏了，你想要什么？
        """)
    void commonTextLiesOnTheFirstOfManyPagesWhenBakedAndWhenRepacked(String set, int side, String text) {
        PageSize size = new PageSize.Fixed(new Extent(side, side));
        AtlasLayout layout = new AtlasLayout(Arrangement.TIGHT, size, 1, Padding.of(0));

        Atlas baked = bake(CharacterSet.characters(set, Map.of()), layout, TestEngine.gray(TestFonts.CJK, 32))
                .atlas();

        for (Atlas atlas : List.of(baked, Repacker.repack(baked, size, 2))) {
            assertThat(atlas.pages()).hasSizeGreaterThan(5);
            assertThat(text.codePoints()
                            .filter(each -> atlas.glyph(each).page() != 0)
                            .mapToObj(Character::toString))
                    .isEmpty();
        }
    }

    @Test
    @SystemTest
    void jisX0208FillsAtLeast97PercentOfTheRowsItUses() {
        ScaledFont gothic = TestEngine.gray(TestFonts.installed("ipag.ttf"), 32);
        Atlas atlas = bake(CharacterSet.characters("jis-x-0208", Map.of()), AtlasLayout.DEFAULT, gothic)
                .atlas();

        assertThat(atlas.glyphs()).hasSize(6879);
        assertThat(atlas.pages()).hasSize(1);
        List<Rect> inked = atlas.glyphs().stream()
                .map(AtlasGlyph::texels)
                .filter(area -> !area.isEmpty())
                .distinct()
                .toList();
        double filled = inked.stream()
                .mapToInt(area -> (area.width() + 1) * (area.height() + 1))
                .sum();
        double used = atlas.pages().getFirst().width()
                * (inked.stream().mapToInt(Rect::bottom).max().orElseThrow() + 1.0);
        assertThat(filled / used)
                .isGreaterThanOrEqualTo(0.97)
                .isEqualTo(AtlasUsage.of(atlas).density());
    }

    private static BakedAtlas bake(int[] codePoints, AtlasLayout layout, ScaledFont... fonts) {
        return BakedAtlas.bake(new FontStack(List.of(fonts)), codePoints, NO_INDICES, layout, Job.unwatched());
    }
}
