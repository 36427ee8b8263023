package org.glyphscope.check.rules.pixels;

import java.util.List;
import org.glyphscope.atlas.FieldRange;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Effect.Aspect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.AtlasEdits;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.format.file.AtlasFile;
import org.glyphscope.format.page.PageStorage;
import org.glyphscope.settings.FontSettings;
import org.glyphscope.settings.PageSettings;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** A distance field whose range is not what is declared, or is too narrow on the screen to smooth an edge. */
public final class DistanceRange {
    /** In screen pixels: the least that msdfgen advises. */
    private static final double NARROWEST = 2;
    /** The ratio between a declared and a measured range that is past any error of measuring. */
    private static final double WRONG = 1.6;

    private DistanceRange() {}

    public static RuleResult check(RuleContext context) {
        InkPlane plane = context.survey().planes().stream()
                .filter(each -> each.page().kind().isDistance())
                .findFirst()
                .orElse(null);
        if (plane == null) {
            return RuleResult.PASSED;
        }
        double declared = plane.page().range().width();
        double measured = context.hasOutlines() ? 0 : plane.measuredRange();
        if (measured > 0 && Math.max(measured / declared, declared / measured) > WRONG) {
            return misdeclared(context, declared, measured);
        }
        double scale = context.conditions().placement().scale();
        // A screenshot that our shader reproduces has smooth edges for as long as the range spans a pixel.
        double least = context.conditions().observed() ? 1 : NARROWEST;
        return declared * scale < least - 0.01 ? narrow(context, declared, scale) : undeclared(context, plane);
    }

    private static Finding misdeclared(RuleContext context, double declared, double measured) {
        String message = "The declared range is %s but the field's slope is that of %s, so edges are drawn too %s."
                .formatted(
                        RuleContext.pixels(declared),
                        RuleContext.pixels(measured),
                        measured > declared ? "soft" : "hard and jagged");
        return context.everywhere(
                        Rule.DISTANCE_RANGE,
                        Severity.WARNING,
                        message,
                        "Declare the range that the field was made with.")
                .measuring("declared", declared)
                .measuring("measured", measured)
                .seen(Evidence.InText.WHOLE)
                .withFix(new Fix.EditAtlas(
                        "Declare a range of " + RuleContext.pixels(measured),
                        Effect.everywhere(Aspect.INK, Aspect.PLACE),
                        _ -> AtlasEdits.eachPage(
                                context.atlas(),
                                (page, image) -> page.holding(
                                        page.kind(),
                                        new FieldRange(measured, page.range().middle() * measured / declared)))));
    }

    private static Finding narrow(RuleContext context, double range, double scale) {
        double needed = Math.ceil(NARROWEST / scale);
        String message = "At scale %s the range of %s texels is %s on the screen, and below 2 px edges turn jagged."
                .formatted(Words.number(scale), Words.number(range), RuleContext.pixels(range * scale));
        Fix wider = new Fix.ChangeSettings(
                "Set the range to " + RuleContext.pixels(needed),
                Effect.everywhere(Aspect.INK, Aspect.PLACE),
                FontSettings.RANGE,
                needed);
        return context.everywhere(
                        Rule.DISTANCE_RANGE,
                        Severity.WARNING,
                        message,
                        "Generate the field with a range of at least " + Words.number(needed) + " texels.")
                .measuring("screenRange", range * scale)
                .seen(Evidence.InText.WHOLE)
                .withFix(context.hasOutlines() ? wider : null);
    }

    private static RuleResult undeclared(RuleContext context, InkPlane plane) {
        AtlasFile file = context.subject().descriptor().orElse(null);
        if (file == null
                || file.storage().basis() == PageStorage.Basis.USER
                || file.descriptor().atlas().pages().get(plane.index()).kind().isDistance()) {
            return RuleResult.PASSED;
        }

        boolean guessed = file.isGuessedField();
        double range = plane.page().range().width();
        String message = "The page %s a distance field (%s, range %s%s%s) but the descriptor does not say so."
                .formatted(
                        guessed ? "looks like" : "is",
                        Words.id(plane.page().kind()),
                        guessed ? "about " : "",
                        RuleContext.pixels(range),
                        file.storage().negated() ? ", inside low" : "");
        String advice = "Draw it with a distance shader; an ordinary one shows a blur.";
        Wording doubt = Wording.of(
                " If this guess is wrong, say what the texels hold", Wording.aside(PageSettings.KIND.option()), ".");
        return context.everywhere(Rule.DISTANCE_RANGE, Severity.NOTE, message, advice)
                .advising(Wording.of(advice, guessed ? doubt : ""))
                .measuring("measured", range)
                .seen(context.rectangles(List.of(plane.numbers()[0])));
    }
}
