package org.glyphscope.format.descriptor;

import java.util.List;

/**
 * What msdf-atlas-gen's JSON says that an atlas has no place for, kept so that an export can say it again. Lengths are
 * pixels, up from the baseline.
 *
 * @param type as the file has it, since "psdf" and "hardmask" are drawn as "sdf" and "softmask" are
 * @param emSize the em in the file's own units: 1, unless it keeps the font's
 * @param unread what the file has that was passed over, such as "220 kerning pairs by glyph index"
 */
public record MsdfHeader(
        String type,
        boolean bottomUp,
        double emSize,
        double descender,
        double underlineY,
        double underlineThickness,
        List<String> unread) {}
