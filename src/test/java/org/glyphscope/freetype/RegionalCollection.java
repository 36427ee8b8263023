package org.glyphscope.freetype;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static org.glyphscope.freetype.EditedFont.join;
import static org.glyphscope.freetype.EditedFont.u16;
import static org.glyphscope.freetype.EditedFont.u32;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.glyphscope.TestEngine;
import org.glyphscope.TestFonts;
import org.glyphscope.font.Font;

/**
 * A collection of "Test Han SC" and "Test Han JP", whose kanji are Latin letters in disguise. They draw 直 and 骨
 * differently, and 中, the kana and ASCII alike.
 */
public final class RegionalCollection {
    private RegionalCollection() {}

    public static Path save(Path file) throws IOException {
        return face("Test Han SC", "EROno").saveWith(face("Test Han JP", "FPOno"), file);
    }

    private static EditedFont face(String family, String disguised) throws IOException {
        Font latin = TestEngine.open(TestFonts.MONO);
        Map<Integer, Integer> glyphs = new TreeMap<>();
        for (int ascii = ' '; ascii <= '~'; ascii++) {
            glyphs.put(ascii, latin.glyphIndex(ascii));
        }
        for (int i = 0; i < disguised.length(); i++) {
            glyphs.put((int) "直骨中すの".charAt(i), latin.glyphIndex(disguised.charAt(i)));
        }
        byte[] groups = join(glyphs.entrySet().stream()
                .map(glyph -> u32(glyph.getKey(), glyph.getKey(), glyph.getValue()))
                .toArray(byte[][]::new));
        byte[] name = family.getBytes(UTF_16BE);
        byte[] style = "Regular".getBytes(UTF_16BE);
        return new EditedFont(TestFonts.MONO)
                .with("cmap", join(u16(0, 1, 3, 10), u32(12, 12 << 16, 16 + groups.length, 0, glyphs.size()), groups))
                .with(
                        "name",
                        join(
                                u16(0, 2, 30),
                                u16(3, 1, 0x409, 1, name.length, 0),
                                u16(3, 1, 0x409, 2, style.length, name.length),
                                name,
                                style));
    }
}
