package org.glyphscope.freetype;

import static org.lwjgl.util.freetype.FreeType.FT_Error_String;

import java.util.Objects;

/** A font or one of its glyphs cannot be used. The message is a phrase, such as "invalid outline". */
final class FreeTypeException extends RuntimeException {
    FreeTypeException(String phrase) {
        // No stack trace: a damaged font can throw this for each of its 65,535 glyphs.
        super(phrase, null, false, false);
    }

    /** Throws unless a FreeType call returned 0. */
    static void check(int error) {
        if (error != 0) {
            throw new FreeTypeException(Objects.requireNonNullElse(FT_Error_String(error), "FreeType error " + error));
        }
    }
}
