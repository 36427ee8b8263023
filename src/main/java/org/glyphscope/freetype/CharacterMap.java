package org.glyphscope.freetype;

import static org.lwjgl.util.freetype.FreeType.FT_Get_First_Char;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Next_Char;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Face;

/** A face's characters and their glyphs, copied out so that any thread can look one up. */
final class CharacterMap {
    private final int[] codePoints;
    private final int[] glyphs;

    private CharacterMap(int[] codePoints, int[] glyphs) {
        this.codePoints = codePoints;
        this.glyphs = glyphs;
    }

    static CharacterMap of(FT_Face face) {
        LongStream.Builder entries = LongStream.builder();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer glyph = stack.mallocInt(1);
            long code = FT_Get_First_Char(face, glyph);
            while (glyph.get(0) != 0 && code >= 0 && code <= Character.MAX_CODE_POINT) {
                entries.add(code << 32 | glyph.get(0));
                code = FT_Get_Next_Char(face, code, glyph);
            }
        }
        long[] sorted = entries.build().toArray();
        int[] codePoints = new int[sorted.length];
        int[] glyphs = new int[sorted.length];
        for (int i = 0; i < sorted.length; i++) {
            codePoints[i] = (int) (sorted[i] >> 32);
            glyphs[i] = (int) sorted[i];
        }
        return new CharacterMap(codePoints, glyphs);
    }

    int glyphIndex(int codePoint) {
        int found = Arrays.binarySearch(codePoints, codePoint);
        return found < 0 ? 0 : glyphs[found];
    }

    int[] codePoints() {
        return codePoints.clone();
    }
}
