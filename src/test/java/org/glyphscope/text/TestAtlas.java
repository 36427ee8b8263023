package org.glyphscope.text;

import java.util.ArrayList;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.atlas.AtlasInfo;
import org.glyphscope.atlas.Padding;
import org.glyphscope.font.Kerning;

/** An atlas with round numbers and no pages: lines are 20 px, and glyphs 10 px wide unless they are listed here. */
final class TestAtlas {
    static final String RARE_KANJI = "𩸽";
    static final String ACUTE = "\u0301";

    private TestAtlas() {}

    static Atlas create() {
        List<AtlasGlyph> glyphs = new ArrayList<>();
        ("abcdefAV-あいっ。「" + RARE_KANJI).codePoints().forEach(codePoint -> glyphs.add(glyph(codePoint, 0, 10)));
        glyphs.add(glyph(' ', 0, 5).withRectangle(0, 0, 0, 0, 0));
        glyphs.add(glyph('j', -2, 5));
        glyphs.add(glyph('i', 0, 3.3));
        glyphs.add(glyph('W', 0, 50));
        // With an advance, as monospaced fonts give it, so that it can be what crosses the edge.
        glyphs.add(glyph(ACUTE.charAt(0), 0, 4));
        Kerning kerning = Kerning.of(List.of(new Kerning.Pair('A', 'V', -2), new Kerning.Pair('あ', 'い', -1)));
        return new Atlas(AtlasInfo.of("Test", 16, Padding.of(0), 0), 20, 15, List.of(), glyphs, kerning);
    }

    static AtlasGlyph glyph(int codePoint, double xOffset, double advance) {
        return new AtlasGlyph(
                codePoint, AtlasGlyph.NO_INDEX, 0, 0, 0, 8, 12, xOffset, 3, advance, AtlasGlyph.ALL_CHANNELS, false);
    }
}
