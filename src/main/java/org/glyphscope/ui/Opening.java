package org.glyphscope.ui;

import org.glyphscope.inspect.GlyphId;
import org.glyphscope.ui.model.ViewName;
import org.jspecify.annotations.Nullable;

/**
 * What a new window shows first.
 *
 * @param tab the start of a tab's title, in any letter case
 */
public record Opening(
        ViewName view,
        @Nullable GlyphId selection,
        @Nullable String tab) {
    public static final Opening USUAL = new Opening(ViewName.GLYPH, null, null);
}
