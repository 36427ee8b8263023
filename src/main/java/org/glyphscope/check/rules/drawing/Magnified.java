package org.glyphscope.check.rules.drawing;

import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.Placement;

/** A bitmap atlas above 1x through a linear filter, which spreads each edge over more than a pixel. */
public final class Magnified {
    private Magnified() {}

    public static RuleResult check(RuleContext context) {
        Placement placement = context.conditions().placement();
        double scale = Math.max(placement.scaleX(), placement.scaleY());
        if (scale < 1
                || Placement.isSameScale(scale, 1)
                || context.atlas().isDistanceField()
                || context.conditions().state().filter() == Filter.NEAREST) {
            return RuleResult.PASSED;
        }
        return Rescaling.misfit(
                context, Rule.MAGNIFIED, "Blurry: drawn at " + Rescaling.times(scale) + " through a linear filter.");
    }
}
