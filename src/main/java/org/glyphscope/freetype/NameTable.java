package org.glyphscope.freetype;

import static org.lwjgl.util.freetype.FreeType.FT_Get_Sfnt_Name;
import static org.lwjgl.util.freetype.FreeType.FT_Get_Sfnt_Name_Count;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_SfntName;

/** Reads an sfnt font's 'name' table. */
final class NameTable {
    private static final int MACINTOSH = 1;
    private static final int WINDOWS = 3;
    private static final int US_ENGLISH = 0x409;
    /** Longer entries are licences and descriptions. */
    private static final int MOST_BYTES = 1024;

    private NameTable() {}

    /** The names by id, in English where the font has that. */
    static Map<Integer, String> read(FT_Face face) {
        Map<Integer, String> names = new HashMap<>();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FT_SfntName entry = FT_SfntName.malloc(stack);
            int count = FT_Get_Sfnt_Name_Count(face);
            for (int i = 0; i < count; i++) {
                if (FT_Get_Sfnt_Name(face, i, entry) != 0
                        || entry.string_len() == 0
                        || entry.string_len() > MOST_BYTES) {
                    continue;
                }
                int id = Short.toUnsignedInt(entry.name_id());
                if (!names.containsKey(id) || (entry.platform_id() == WINDOWS && entry.language_id() == US_ENGLISH)) {
                    var encoding =
                            entry.platform_id() == MACINTOSH ? StandardCharsets.US_ASCII : StandardCharsets.UTF_16BE;
                    names.put(id, encoding.decode(entry.string()).toString());
                }
            }
        }
        return names;
    }
}
