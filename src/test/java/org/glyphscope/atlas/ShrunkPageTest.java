package org.glyphscope.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.glyphscope.font.Kerning;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.junit.jupiter.api.Test;

/** Some distance-field tools shrink the page afterwards, and leave the descriptor at the size that it was made at. */
class ShrunkPageTest {
    private final Pixels image = new Pixels(2, 1, PixelFormat.COVERAGE, new byte[] {10, 20});
    private final Atlas atlas = new Atlas(
            AtlasInfo.of("Shrunk", 4, Padding.of(0), 0),
            4,
            4,
            List.of(new Page("page.png", 8, 4, image, PixelKind.PLAIN, AlphaConvention.STRAIGHT, 0)),
            List.of(new AtlasGlyph('a', AtlasGlyph.NO_INDEX, 0, 4, 0, 4, 4, 0, 0, 4, AtlasGlyph.ALL_CHANNELS, false)),
            Kerning.NONE);

    @Test
    void aGlyphIsCutFromThePageStretchedBack() {
        assertThat(GlyphImages.cutFrom(atlas).alone(0).data()).hasSize(16).containsOnly(20);
    }

    @Test
    void memoryIsTheImagesAndOccupancyTheDescriptors() {
        assertThat(AtlasUsage.of(atlas).bytes(PixelFormat.RGBA)).isEqualTo(8);
        assertThat(AtlasUsage.of(atlas).occupancy()).isEqualTo(0.5);
    }
}
