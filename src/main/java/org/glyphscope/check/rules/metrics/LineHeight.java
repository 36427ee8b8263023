package org.glyphscope.check.rules.metrics;

import java.util.List;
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
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.LetterGroup;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.words.Words;

/** Lines that are set closer than the letters are tall, so that descenders run into the ascenders below them. */
public final class LineHeight {
    /** In pixels. One is within hinting's power. */
    private static final double LEAST_OVERLAP = 1.5;

    /** An overlap below this share of the letters' span is tight setting, where only the tips of a few letters meet. */
    private static final double COLLIDING = 1 / 8.0;

    private static final int SAMPLE_LETTERS = 4;

    private LineHeight() {}

    public static RuleResult check(RuleContext context) {
        AtlasSurvey survey = context.survey();
        LetterGroup tall = LetterGroup.of(survey, "bdhkl", "HETL", "НЕТГП", "ΗΕΤΓΠ", "0123456789")
                .or(() -> LetterGroup.anyLetters(survey))
                .orElse(null);
        if (tall == null) {
            return RuleResult.PASSED;
        }
        LetterGroup hanging = LetterGroup.of(survey, "gpqy", "руф", "γημρ").orElse(tall);
        double top = tall.fill().top();
        Box lowest = hanging.fill();
        double span = lowest.bottom() - top;
        double spacing = context.conditions().layout().lineSpacing();
        double pitch = spacing * context.atlas().lineHeight();
        double overlap = span - pitch;
        if (overlap < LEAST_OVERLAP) {
            return RuleResult.PASSED;
        }
        String message = "Lines overlap by %s: they are %s apart, and the letters span %s."
                .formatted(RuleContext.pixels(overlap), RuleContext.pixels(pitch), RuleContext.pixels(span));
        // A pixel parts the lines, and an edge stroke needs its room too.
        double needed = Math.ceil(hanging.shape().bottom() - tall.shape().top()) + 1;
        boolean byDescriptor = !context.hasOutlines() && context.atlas().lineHeight() < span;
        double height = Math.max(needed, naturalHeight(context, hanging));
        double wider = Math.ceil(20 * needed / Math.max(1, context.atlas().lineHeight())) / 20;
        Fix fix = byDescriptor
                ? new Fix.EditAtlas(
                        "Set lineHeight to " + Words.number(height),
                        Effect.everywhere(Aspect.LINE),
                        _ -> AtlasEdits.withLine(
                                context.atlas(), height, context.atlas().base()))
                : new Fix.ChangeSettings(
                        "Set the line spacing to " + Words.number(wider),
                        Effect.NONE,
                        LayoutSettings.LINE_SPACING,
                        wider);
        Box shared = new Box(lowest.left(), Math.max(lowest.top(), top + pitch), lowest.right(), lowest.bottom());
        return Finding.of(
                        Rule.LINE_HEIGHT,
                        overlap >= COLLIDING * span ? Severity.WARNING : Severity.NOTE,
                        message,
                        "Set the lines at least " + RuleContext.pixels(needed) + " apart.")
                .about(hanging.numbers())
                .measuring("overlap", overlap)
                .measuring("lineHeight", pitch)
                .measuring("span", span)
                .seen(new Evidence.InGlyph(hanging.numbers().getFirst(), List.of(shared.pixels())))
                .shownBy(hanging.text(SAMPLE_LETTERS) + "\n" + tall.text(SAMPLE_LETTERS))
                .withFix(fix);
    }

    /** The font's own line if the font is known, and otherwise a line that ends with the descenders. */
    private static double naturalHeight(RuleContext context, LetterGroup hanging) {
        FontMatch match = context.match();
        return match != null && match.faithful()
                ? match.font().line().height()
                : Math.ceil(context.atlas().base() + hanging.shape().bottom());
    }
}
