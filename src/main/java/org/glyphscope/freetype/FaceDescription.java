package org.glyphscope.freetype;

import static org.lwjgl.util.freetype.FreeType.*;

import java.util.List;
import java.util.Objects;
import org.glyphscope.font.FontInfo;
import org.lwjgl.util.freetype.FT_Face;

/** Reads what a face says of itself. */
final class FaceDescription {
    private FaceDescription() {}

    static FontInfo of(Face face) {
        FT_Face handle = face.handle();
        Variations variations = Variations.of(face.library(), handle);
        return new FontInfo(
                Objects.toString(handle.family_nameString(), ""),
                Objects.toString(handle.style_nameString(), ""),
                Objects.toString(FT_Get_Font_Format(handle), ""),
                face.unitsPerEm(),
                (int) handle.num_glyphs(),
                FT_IS_SCALABLE(handle),
                FT_HAS_COLOR(handle),
                List.of(),
                variations.axes(),
                variations.instances(),
                List.of(),
                List.of(),
                List.of(),
                0,
                0);
    }
}
