package org.glyphscope.format;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.CodePage;
import org.glyphscope.font.Kerning;

/** With {@code unicode=0}, BMFont's ids are bytes of the code page that its {@code charset} names. */
final class CodePageIds {
    private CodePageIds() {}

    /** The atlas with code points for ids. One with an id past 255 is in Unicode already, whatever it declares. */
    static Atlas toUnicode(Atlas atlas) {
        if (atlas.info().unicode() || atlas.glyphs().stream().anyMatch(glyph -> glyph.codePoint() > 0xFF)) {
            return atlas;
        }
        return Arrays.stream(CodePage.values())
                .filter(page -> page.name().equalsIgnoreCase(atlas.info().charset()))
                .findFirst()
                .map(page -> decoded(atlas, page))
                .orElse(atlas);
    }

    private static Atlas decoded(Atlas atlas, CodePage page) {
        List<AtlasGlyph> glyphs = atlas.glyphs().stream()
                .map(glyph -> glyph.withCodePoint(page.codePoint(glyph.codePoint())))
                .toList();
        List<Kerning.Pair> pairs = atlas.kerning().pairs().stream()
                .map(pair ->
                        new Kerning.Pair(page.codePoint(pair.first()), page.codePoint(pair.second()), pair.amount()))
                .toList();
        return atlas.withGlyphs(glyphs).withKerning(Kerning.of(pairs));
    }
}
