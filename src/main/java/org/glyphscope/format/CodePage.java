package org.glyphscope.format;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.font.Kerning;

/** The single-byte Windows code pages that BMFont names as its {@code charset} when {@code unicode} is 0. */
enum CodePage {
    ANSI(0x00, 1252),
    GREEK(0xA1, 1253),
    TURKISH(0xA2, 1254),
    VIETNAMESE(0xA3, 1258),
    HEBREW(0xB1, 1255),
    ARABIC(0xB2, 1256),
    BALTIC(0xBA, 1257),
    RUSSIAN(0xCC, 1251),
    THAI(0xDE, 874),
    EASTEUROPE(0xEE, 1250);

    /** LOGFONT's lfCharSet. */
    private final int windowsId;

    private final int number;

    CodePage(int windowsId, int number) {
        this.windowsId = windowsId;
        this.number = number;
    }

    static Optional<CodePage> withWindowsId(int id) {
        return Arrays.stream(values()).filter(page -> page.windowsId == id).findFirst();
    }

    /** The atlas with code points for ids. One with an id past 255 is in Unicode already, whatever it declares. */
    static Atlas toUnicode(Atlas atlas) {
        if (atlas.info().unicode() || atlas.glyphs().stream().anyMatch(glyph -> glyph.codePoint() > 0xFF)) {
            return atlas;
        }
        return Arrays.stream(values())
                .filter(page -> page.name().equalsIgnoreCase(atlas.info().charset()))
                .findFirst()
                .map(page -> page.decoded(atlas))
                .orElse(atlas);
    }

    private Atlas decoded(Atlas atlas) {
        List<AtlasGlyph> glyphs = atlas.glyphs().stream()
                .map(glyph -> glyph.withCodePoint(codePoint(glyph.codePoint())))
                .toList();
        List<Kerning.Pair> pairs = atlas.kerning().pairs().stream()
                .map(pair -> new Kerning.Pair(codePoint(pair.first()), codePoint(pair.second()), pair.amount()))
                .toList();
        return atlas.withGlyphs(glyphs).withKerning(Kerning.of(pairs));
    }

    /** An id that the code page leaves unassigned stays as it is. */
    int codePoint(int id) {
        if (id < 0x80 || id > 0xFF) {
            return id;
        }
        char decoded = new String(new byte[] {(byte) id}, Charset.forName("windows-" + number)).charAt(0);
        return decoded == '\uFFFD' ? id : decoded;
    }
}
