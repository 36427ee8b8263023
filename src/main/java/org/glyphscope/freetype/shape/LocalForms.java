package org.glyphscope.freetype.shape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.freetype.face.CharacterMap;
import org.glyphscope.freetype.face.Face;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;

/** The glyphs that a font's {@code locl} feature puts in place of single characters for one language. */
public final class LocalForms {
    private LocalForms() {}

    /** The glyph index of each character that the language, a BCP 47 tag, draws otherwise than the default does. */
    public static Map<Integer, Integer> of(Face face, CharacterMap characters, String language) {
        Map<Integer, Integer> forms = new HashMap<>();
        if (face.unitsPerEm() == 0) {
            return forms;
        }
        try (ShapeBuffer local = new ShapeBuffer(face, ShapeBuffer.features(List.of()));
                ShapeBuffer usual = new ShapeBuffer(face, ShapeBuffer.features(List.of()))) {
            local.setLanguage(language);
            long glyphCount = face.handle().num_glyphs();
            for (int codePoint : characters.codePoints()) {
                int glyph = glyphAlone(local, codePoint);
                if (glyph > 0
                        && glyph < glyphCount
                        && glyph != characters.glyphIndex(codePoint)
                        && glyph != glyphAlone(usual, codePoint)) {
                    forms.put(codePoint, glyph);
                }
            }
        }
        return forms;
    }

    /** 0 for a character that shaping makes several glyphs of. */
    private static int glyphAlone(ShapeBuffer buffer, int codePoint) {
        buffer.begin(Scripts.orLatin(Scripts.of(codePoint, Scripts.UNDECIDED)), false);
        buffer.add(codePoint, 0);
        buffer.shape();
        hb_glyph_info_t.Buffer glyphs = buffer.glyphs();
        return glyphs.limit() == 1 ? glyphs.get(0).codepoint() : 0;
    }
}
