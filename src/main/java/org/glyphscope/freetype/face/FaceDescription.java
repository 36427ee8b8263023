package org.glyphscope.freetype.face;

import static org.lwjgl.util.freetype.FreeType.FT_Get_Font_Format;
import static org.lwjgl.util.freetype.FreeType.FT_HAS_COLOR;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SCALABLE;
import static org.lwjgl.util.freetype.FreeType.FT_IS_SFNT;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_SCALE;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.glyphscope.error.FontDataException;
import org.glyphscope.font.FontInfo;
import org.glyphscope.font.FontKey;
import org.lwjgl.util.freetype.FT_Face;

/** Reads what a face says of itself. */
public final class FaceDescription {
    private FaceDescription() {}

    public static FontInfo of(Face face, CharacterMap characters) {
        FT_Face handle = face.handle();
        FontKey key = face.source().key();
        boolean bitmapFont = Sizing.isBitmapFont(face);
        DesignMetrics design = DesignMetrics.of(face);
        Variations variations = Variations.of(face.library(), handle);
        String family = NameTable.family(handle);
        String style = NameTable.style(handle);
        return new FontInfo(
                family.isEmpty() ? String.valueOf(key.file().getFileName()) : family,
                key.axes().isEmpty() ? style : variations.styleAt(key),
                FT_IS_SFNT(handle) && !FT_IS_SCALABLE(handle)
                        ? "OpenType bitmap"
                        : Objects.requireNonNullElse(FT_Get_Font_Format(handle), ""),
                bitmapFont ? 0 : face.unitsPerEm(),
                (int) handle.num_glyphs(),
                !bitmapFont,
                FT_HAS_COLOR(handle),
                handle.num_faces() > 1
                        ? FileStyles.faceNames(
                                face.library(), face.source().file().bytes())
                        : List.of(FontInfo.name(family, style)),
                variations.axes(),
                variations.instances(),
                Sizing.strikes(handle),
                kerningTables(face),
                bitmapFont ? List.of() : design.tables(),
                design.xHeight() > 0 ? design.xHeight() : topOf(face, characters.glyphIndex('x')),
                design.capHeight() > 0 ? design.capHeight() : topOf(face, characters.glyphIndex('H')),
                digitAdvances(face, characters),
                OutlineGrid.of(face, characters));
    }

    private static List<Integer> digitAdvances(Face face, CharacterMap characters) {
        int[] digits =
                IntStream.rangeClosed('0', '9').map(characters::glyphIndex).toArray();
        if (!FT_IS_SCALABLE(face.handle()) || Arrays.stream(digits).anyMatch(glyphIndex -> glyphIndex == 0)) {
            return List.of();
        }
        try {
            return Arrays.stream(digits)
                    .mapToObj(glyphIndex -> (int)
                            face.load(glyphIndex, FT_LOAD_NO_SCALE).metrics().horiAdvance())
                    .toList();
        } catch (FontDataException _) {
            return List.of();
        }
    }

    /** A letter's top in font units, for a font that does not declare it; 0 when there is no such outline. */
    private static int topOf(Face face, int glyphIndex) {
        if (glyphIndex == 0 || !FT_IS_SCALABLE(face.handle())) {
            return 0;
        }
        try {
            return (int) face.load(glyphIndex, FT_LOAD_NO_SCALE).metrics().horiBearingY();
        } catch (FontDataException _) {
            return 0;
        }
    }

    private static List<String> kerningTables(Face face) {
        List<String> tables = new ArrayList<>();
        if (hasKernFeature(face.table("GPOS"))) {
            tables.add("GPOS");
        }
        for (String table : List.of("kern", "kerx")) {
            if (face.tableLength(table) > 0) {
                tables.add(table);
            }
        }
        return List.copyOf(tables);
    }

    /** Read directly, since opening a font should not have to wait for HarfBuzz. */
    private static boolean hasKernFeature(ByteBuffer gpos) {
        try {
            int features = gpos.getChar(6);
            for (int i = 0; i < gpos.getChar(features); i++) {
                if (gpos.getInt(features + 2 + 6 * i) == Face.tag("kern")) {
                    return true;
                }
            }
            return false;
        } catch (IndexOutOfBoundsException _) {
            return false; // Absent or damaged.
        }
    }
}
