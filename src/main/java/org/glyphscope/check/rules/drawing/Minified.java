package org.glyphscope.check.rules.drawing;

import java.util.List;
import org.glyphscope.check.CheckSettings;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.FilterReach;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.settings.DrawSettings;

/** A bitmap atlas under half its size with no mipmaps, where some texels are read by no pixel. */
public final class Minified {
    private static final double HALF = 0.5;

    private Minified() {}

    public static RuleResult check(RuleContext context) {
        double scale = context.conditions().placement().scale();
        if (scale > HALF
                || Placement.isSameScale(scale, HALF)
                || context.atlas().isDistanceField()
                || context.conditions().state().filter() == Filter.MIPMAP) {
            return RuleResult.PASSED;
        }
        int gutter = FilterReach.of(Filter.MIPMAP, scale).gutter();
        String message = "Ragged: drawn at " + Rescaling.times(scale)
                + " with no mipmaps, so thin strokes break up and shimmer.";
        String advice = Remedy.MIPMAPS.advise(
                context,
                "Build " + Rescaling.rebuilt(context) + ", or give it " + RuleContext.pixels(gutter)
                        + " of spacing and mipmaps");
        Fix rebuild = Rescaling.rebuilding(context);
        return context.everywhere(Rule.MINIFIED, Severity.WARNING, message, advice)
                .measuring("scale", scale)
                .seen(Evidence.InText.WHOLE)
                .withFix(rebuild == null ? mipmaps(context, gutter) : rebuild);
    }

    /** Mipmaps reach further than a linear filter, so the gutters grow with them. */
    private static Fix mipmaps(RuleContext context, int gutter) {
        Fix.Value<?> gutters = context.hasOutlines()
                ? new Fix.Value<>(AtlasSettings.SPACING, gutter)
                : new Fix.Value<>(CheckSettings.APPLY, List.of(Rule.BLEED));
        return new Fix.ChangeSettings(
                "Use mipmaps", Effect.NONE, List.of(new Fix.Value<>(DrawSettings.FILTER, Filter.MIPMAP), gutters));
    }
}
