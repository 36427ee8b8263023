package org.glyphscope.check.rules.drawing;

import java.util.Objects;
import java.util.Optional;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.draw.Filter;
import org.glyphscope.engine.Engine;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.pack.PageSize;
import org.glyphscope.settings.AtlasSettings;

/** Mipmaps on a page with a side that is no power of two, which WebGL 1 and OpenGL ES 2 cannot make. */
public final class NpotPage {
    private NpotPage() {}

    public static RuleResult check(RuleContext context) {
        DrawConditions conditions = context.conditions();
        Rect odd = context.atlas().pages().stream()
                .map(Page::pixels)
                .filter(Objects::nonNull)
                .map(Pixels::bounds)
                .filter(size -> Integer.bitCount(size.width()) > 1 || Integer.bitCount(size.height()) > 1)
                .findFirst()
                .orElse(null);
        if (odd == null || conditions.state().filter() != Filter.MIPMAP) {
            return RuleResult.PASSED;
        }
        // A screenshot that shows mipmaps is proof that this game has them.
        Optional<Engine> refusing =
                conditions.target().filter(engine -> engine.mipmapsOnlyPowersOfTwo() && !conditions.observed());
        String message = "A page of %d x %d gets no mipmaps in %s, because its sides are not powers of two."
                .formatted(
                        odd.width(), odd.height(), refusing.map(Engine::title).orElse("WebGL 1 or OpenGL ES 2"));
        String title = "Use sides that are powers of two";
        return context.everywhere(
                        Rule.NPOT_PAGE,
                        refusing.isPresent() ? Severity.WARNING : Severity.NOTE,
                        message,
                        "Make the page " + powerOfTwo(odd.width()) + " x " + powerOfTwo(odd.height()) + ".")
                .measuring("width", odd.width())
                .measuring("height", odd.height())
                .seen(Evidence.InText.WHOLE)
                .withFix(
                        context.hasOutlines()
                                ? new Fix.ChangeSettings(
                                        title, Effect.NONE, AtlasSettings.PAGE_SIZE, PageSize.Automatic.POWER_OF_TWO)
                                : AtlasEdits.repacking(context, title));
    }

    private static int powerOfTwo(int side) {
        return Integer.highestOneBit(2 * side - 1);
    }
}
