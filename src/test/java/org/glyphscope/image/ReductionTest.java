package org.glyphscope.image;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReductionTest {
    @Test
    void eachPixelIsTheMeanOfTheAreaThatItCovers() {
        Pixels ramp = new Pixels(3, 1, PixelFormat.COVERAGE, new byte[] {0, 90, (byte) 180});

        assertThat(Reduction.to(2 / 3.0, ramp).data()).containsExactly(30, 150);
    }

    @Test
    void theColourUnderAlphaZeroDoesNotShow() {
        Pixels redBesideClearBlue = Pixels.ofArgb(2, 1, new int[] {0xFEFF0000, 0x000000FF});

        assertThat(Reduction.to(0.5, redBesideClearBlue).argb(0, 0)).isEqualTo(0x7FFF0000);
    }
}
