package org.glyphscope.check.rules.drawing;

import org.glyphscope.atlas.FieldRange;
import org.glyphscope.atlas.Page;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.draw.BlendSpace;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.words.Words;

/** A distance field in an sRGB texture. The sampler darkens its values, so the edge is met further inside the glyph. */
public final class FieldInSrgb {
    private FieldInSrgb() {}

    public static RuleResult check(RuleContext context) {
        FieldRange range = context.atlas().pages().stream()
                .filter(page -> page.kind().isDistance())
                .map(Page::range)
                .findFirst()
                .orElse(null);
        if (range == null) {
            return RuleResult.PASSED;
        }
        if (!context.conditions().state().fieldAsSrgb()) {
            return context.conditions().observed()
                    ? RuleResult.PASSED
                    : new NotChecked(Rule.FIELD_IN_SRGB, DrawConditions.NEEDS_SCREENSHOT);
        }
        double inward = (BlendSpace.LINEAR.store((float) range.edge()) / 255.0 - range.edge()) * range.width();
        String message = "Thin: the distance field is read as sRGB, which moves every edge " + Words.number(inward)
                + " texels inward.";
        return context.everywhere(
                        Rule.FIELD_IN_SRGB,
                        Severity.WARNING,
                        message,
                        Remedy.LINEAR_TEXTURE.advise(context, "Load the page as linear data, with sRGB off"))
                .measuring("edgeShift", inward)
                .seen(Evidence.InText.WHOLE)
                .withFix(new Fix.ChangeSettings(
                        "Read the field as linear", Effect.NONE, DrawSettings.FIELD_AS_SRGB, false));
    }
}
