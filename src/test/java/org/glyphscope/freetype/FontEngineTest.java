package org.glyphscope.freetype;

import static org.assertj.core.api.Assertions.assertThat;

import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.font.*;
import org.junit.jupiter.api.Test;

class FontEngineTest {
    @Test
    void measuresDejaVuSansAt32Pixels() {
        ScaledFont font = TestEngine.gray(TestFonts.SANS, 32);
        int j = font.font().glyphIndex('j');

        assertThat(font.line()).isEqualTo(new LineMetrics(30, 8, 6, 0, 16, 90));
        assertThat(font.glyph(j).metrics()).isEqualTo(new GlyphMetrics(7, 31, -1, 24, 9));
        assertThat(font.outline(j, true).contours()).hasSize(2);
    }
}
