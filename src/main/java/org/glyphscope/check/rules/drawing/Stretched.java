package org.glyphscope.check.rules.drawing;

import java.util.List;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.words.Words;

/** Text at one scale across and another down. */
public final class Stretched {
    /** A ratio nearer to 1 than this changes no letter's shape to the eye. */
    private static final double NOTICED = 1.02;

    private Stretched() {}

    public static RuleResult check(RuleContext context) {
        Placement placement = context.conditions().placement();
        double across = placement.scaleX();
        double down = placement.scaleY();
        double ratio = Math.max(across, down) / placement.scale();
        if (ratio < NOTICED) {
            return RuleResult.PASSED;
        }
        double kept = Math.abs(across - Rescaling.nearestWhole(across)) < Math.abs(down - Rescaling.nearestWhole(down))
                ? across
                : down;
        String message = "Stretched: drawn at %s across and %s down, so letters are %s too %s."
                .formatted(
                        Rescaling.times(across),
                        Rescaling.times(down),
                        Words.percent(ratio - 1),
                        across > down ? "wide" : "tall");
        return context.everywhere(
                        Rule.STRETCHED,
                        Severity.WARNING,
                        message,
                        Remedy.KEEP_ASPECT.advise(
                                context,
                                "Draw the text, and any layer that it goes through, at one scale on both axes"))
                .measuring("scaleX", across)
                .measuring("scaleY", down)
                .seen(Evidence.InText.WHOLE)
                .withFix(new Fix.ChangeSettings(
                        "Draw at " + Rescaling.times(kept) + " on both axes",
                        Effect.NONE,
                        List.copyOf(Rescaling.drawingAt(context, kept))));
    }
}
