package org.glyphscope.ui;

import java.util.List;
import org.glyphscope.check.Rule;
import org.glyphscope.inspect.GlyphId;
import org.glyphscope.ui.model.Spotlight;
import org.glyphscope.ui.model.ViewName;
import org.jspecify.annotations.Nullable;

/**
 * What a new window shows first.
 *
 * @param tab the start of a tab's title, in any letter case
 * @param switches the same for each of the view's tools that is to be switched on
 * @param finding the rule whose finding is selected, which chooses the view in its turn
 * @param evidence what is zoomed to and marked, which does the same
 */
public record Opening(
        ViewName view,
        @Nullable GlyphId selection,
        @Nullable String tab,
        List<String> switches,
        @Nullable Rule finding,
        @Nullable Spotlight evidence) {
    public static final Opening USUAL = of(ViewName.GLYPH);

    public static Opening of(ViewName view) {
        return new Opening(view, null, null, List.of(), null, null);
    }
}
