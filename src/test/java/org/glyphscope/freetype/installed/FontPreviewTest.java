package org.glyphscope.freetype.installed;

import static org.assertj.core.api.Assertions.assertThat;

import org.glyphscope.SystemTest;
import org.glyphscope.TestFonts;
import org.glyphscope.font.FontKey;
import org.glyphscope.freetype.FontEngine;
import org.glyphscope.image.Argb;
import org.glyphscope.image.Pixels;
import org.glyphscope.job.Job;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FontPreviewTest {
    @AutoClose
    private final FontEngine engine = new FontEngine();

    @Test
    void aFontShowsTheScriptThatItIsFor() {
        assertThat(FontPreview.text(engine.open(FontKey.of(TestFonts.SANS)))).isEqualTo("Handgloves 123");
        assertThat(FontPreview.text(engine.open(FontKey.of(TestFonts.CJK)))).startsWith("永字あア");
    }

    @Test
    void eachFontIsDrawnInItsOwnFace() {
        Pixels sans =
                FontPreview.picture(engine.open(FontKey.of(TestFonts.SANS)), 180, 28, Argb.BLACK, Job.unwatched());
        Pixels mono =
                FontPreview.picture(engine.open(FontKey.of(TestFonts.MONO)), 180, 28, Argb.BLACK, Job.unwatched());

        assertThat(sans.inkBounds(0).width()).isBetween(120, 179);
        assertThat(sans.sameAs(mono)).isFalse();
    }

    @SystemTest
    @Test
    void anEmojiFontShowsEmoji() {
        assertThat(FontPreview.text(engine.open(FontKey.of(TestFonts.installed("NotoColorEmoji.ttf")))))
                .startsWith("😀");
    }
}
