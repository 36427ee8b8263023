package org.glyphscope.check.rules.drawing;

import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.words.Words;

/** A scale that is no whole number through the nearest filter, which gives some texels one pixel more than others. */
public final class UnevenScale {
    private UnevenScale() {}

    public static RuleResult check(RuleContext context) {
        double scale = context.conditions().placement().scale();
        if (context.conditions().state().filter() != Filter.NEAREST
                || Placement.isSameScale(scale, Rescaling.nearestWhole(scale))) {
            return RuleResult.PASSED;
        }
        String symptom = scale < 1
                ? "some rows and columns are dropped"
                : "some texels take " + Words.count((long) scale, "pixel") + " and others " + ((long) scale + 1);
        String message = "Uneven strokes: drawn at " + Rescaling.times(scale) + " through the nearest filter, so "
                + symptom + ".";
        if (!context.atlas().isDistanceField()) {
            return Rescaling.misfit(context, Rule.UNEVEN_SCALE, message);
        }
        return context.everywhere(
                        Rule.UNEVEN_SCALE,
                        Severity.WARNING,
                        message,
                        Remedy.LINEAR_FILTER.advise(context, "Draw a distance field through a linear filter"))
                .measuring("scale", scale)
                .seen(Evidence.InText.WHOLE)
                .withFix(new Fix.ChangeSettings(
                        "Use the linear filter", Effect.NONE, DrawSettings.FILTER, Filter.LINEAR));
    }
}
