package org.glyphscope.check.rules.pixels;

import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.check.measure.Colors;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.draw.AlphaUse;
import org.glyphscope.draw.Blend;
import org.glyphscope.settings.DrawSettings;

/** A page or a layer whose alpha convention is not the one that the blend assumes. */
public final class AlphaMismatch {
    private AlphaMismatch() {}

    /** A state that multiplies by alpha twice or never, whatever the page holds. */
    public static RuleResult inState(RuleContext context) {
        return switch (context.conditions().state().alpha()) {
            case ONCE -> RuleResult.PASSED;
            case TWICE ->
                inState(
                        context,
                        Severity.WARNING,
                        "Thin, with dark edges: the colour is multiplied by its alpha twice.",
                        Remedy.PREMULTIPLIED_BLEND.advise(
                                context,
                                "Blend "
                                        + (context.atlas().isPremultiplied()
                                                ? "the premultiplied page"
                                                : "any layer that the text was drawn into")
                                        + " with GL_ONE, GL_ONE_MINUS_SRC_ALPHA"));
            case IN_LAYER ->
                inState(
                        context,
                        Severity.WARNING,
                        "Thin and faint: the text's alpha is squared in a layer, which is then blended as straight alpha.",
                        Remedy.PREMULTIPLIED_BLEND.advise(
                                context,
                                "Draw into the layer with GL_ONE as the source factor of alpha (glBlendFuncSeparate), and then blend the layer as premultiplied"));
            case NEVER ->
                inState(
                        context,
                        Severity.ERROR,
                        "Halos or solid boxes: the colour is never multiplied by its alpha.",
                        Remedy.STRAIGHT_BLEND.advise(
                                context, "Premultiply the page, or blend with GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA"));
        };
    }

    private static Finding inState(RuleContext context, Severity severity, String message, String advice) {
        return context.everywhere(Rule.ALPHA_MISMATCH, severity, message, advice)
                .seen(Evidence.InText.WHOLE)
                .withFix(new Fix.ChangeSettings(
                        "Multiply by alpha once", Effect.NONE, DrawSettings.ALPHA_MULTIPLIED, AlphaUse.ONCE));
    }

    public static RuleResult check(RuleContext context) {
        Blend blend = context.conditions().state().blend();
        for (InkPlane plane : context.survey().planes()) {
            Colors colors = context.survey().colors(plane.index());
            // A one-channel page has no colour to convert.
            if (colors == null || context.isGray(plane)) {
                continue;
            }
            boolean premultiplied = plane.page().alpha() == AlphaConvention.PREMULTIPLIED;
            if (blend == Blend.STRAIGHT && premultiplied && colors.soft()) {
                return finding(
                                context,
                                plane,
                                Severity.WARNING,
                                " is premultiplied but is blended as straight alpha,"
                                        + " so each edge is multiplied by its alpha twice and looks thin and dark.",
                                "Blend with GL_ONE, GL_ONE_MINUS_SRC_ALPHA, or export straight alpha.")
                        .withFix(new Fix.EditAtlas(
                                "Convert to straight alpha",
                                Effect.NONE,
                                _ -> AtlasEdits.eachPage(context.atlas(), (page, _) -> page.straightened())));
            }
            if (blend == Blend.PREMULTIPLIED && !premultiplied && colors.aboveAlpha()) {
                return finding(
                                context,
                                plane,
                                Severity.ERROR,
                                " has straight alpha but is blended as premultiplied,"
                                        + " so its colour is added at full strength as halos or solid boxes.",
                                "Blend with GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, or premultiply the page.")
                        .withFix(new Fix.EditAtlas(
                                "Premultiply the page",
                                Effect.NONE,
                                _ -> AtlasEdits.eachPage(context.atlas(), (page, _) -> page.premultiplied())));
            }
        }
        return RuleResult.PASSED;
    }

    private static Finding finding(
            RuleContext context, InkPlane plane, Severity severity, String predicate, String advice) {
        return context.everywhere(Rule.ALPHA_MISMATCH, severity, plane.page().file() + predicate, advice)
                .measuring("page", plane.index())
                .seen(Evidence.InText.WHOLE);
    }
}
