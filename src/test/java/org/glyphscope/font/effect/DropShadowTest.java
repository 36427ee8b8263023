package org.glyphscope.font.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.glyphscope.image.Argb;
import org.glyphscope.image.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DropShadowTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 2.5, 7, 40})
    void aBlurredPointKeepsItsWeightAndHasTheGaussiansVariance(double deviation) {
        Blur blur = new Blur(deviation);
        int side = 2 * blur.reach() + 1;
        float[] values = new float[side * side];
        values[values.length / 2] = 1;

        blur.apply(values, side, side);

        double weight = 0;
        double across = 0;
        double down = 0;
        for (int i = 0; i < values.length; i++) {
            weight += values[i];
            across += values[i] * Math.pow(i % side - blur.reach(), 2);
            down += values[i] * Math.pow(Math.floorDiv(i, side) - blur.reach(), 2);
        }
        assertThat(weight).isCloseTo(1, within(1e-4));
        assertThat(Math.sqrt(across)).isCloseTo(deviation, within(1e-3 * deviation));
        assertThat(Math.sqrt(down)).isCloseTo(deviation, within(1e-3 * deviation));
    }

    @Test
    void aGlowFadesFromAStraightSideAsTheNormalDistributionDoes() {
        GlyphInk glow = shadowed(new DropShadow(0, 0, 10, Argb.BLACK));

        // A deviation is 5 px, and these centres lie 0.1, 0.9 and 1.9 of one from the side.
        assertThat(glow.alpha(60, 30) / 255.0).isCloseTo(0.460, within(0.012));
        assertThat(glow.alpha(64, 30) / 255.0).isCloseTo(0.184, within(0.012));
        assertThat(glow.alpha(-10, 30) / 255.0).isCloseTo(0.029, within(0.012));
        assertThat(glow.argb(59, 30)).isEqualTo(Argb.WHITE);
    }

    @Test
    void aHardShadowIsTheShapeMovedAndSharesAFractionOfAPixel() {
        GlyphInk ink = shadowed(new DropShadow(-2.25, 3, 0, 0xFF0000FF));

        assertThat(ink.box()).isEqualTo(new Rect(-3, 0, 63, 63));
        assertThat(ink.argb(-2, 3)).isEqualTo(0xFF0000FF);
        assertThat(ink.argb(-3, 3)).isEqualTo(0x40000040);
        assertThat(ink.argb(-2, 2)).isZero();
    }

    private static GlyphInk shadowed(DropShadow shadow) {
        GlyphInk square = GlyphInk.of(new Rect(0, 0, 60, 60), (_, _) -> Argb.WHITE);
        return shadow.apply(square, new GlyphEffect.Context(square, 60, null));
    }
}
