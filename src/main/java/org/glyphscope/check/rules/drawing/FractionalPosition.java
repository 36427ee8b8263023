package org.glyphscope.check.rules.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.draw.Filter;
import org.glyphscope.draw.batch.Placement;
import org.glyphscope.settings.DrawSettings;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.settings.Point;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.words.Words;

/** Quads between pixels at scale 1, where a linear filter smears each texel over two. */
public final class FractionalPosition {
    /** An offset below this moves no visible ink. */
    private static final double TOLERANCE = 0.1;

    private FractionalPosition() {}

    public static RuleResult check(RuleContext context) {
        DrawConditions conditions = context.conditions();
        Placement placement = conditions.placement();
        boolean field = context.atlas().isDistanceField();
        if (field
                || !placement.isUnscaled()
                || placement.snaps()
                || placement.rotation() != 0
                || conditions.state().filter() == Filter.NEAREST) {
            return RuleResult.PASSED;
        }
        GlyphRun run = conditions.run();
        List<Integer> drawn = IntStream.range(0, run.count())
                .filter(i -> run.drawn(i, context.atlas()) != null)
                .boxed()
                .toList();
        List<Integer> blurred =
                drawn.stream().filter(i -> miss(context, i) > TOLERANCE).toList();
        if (blurred.isEmpty()) {
            return RuleResult.PASSED;
        }
        double worst = blurred.stream().mapToDouble(i -> miss(context, i)).max().orElseThrow();
        String symptom = "%s of %s lie up to %s px off the pixel grid and are blurred, because "
                .formatted(Words.grouped(blurred.size()), Words.count(drawn.size(), "quad"), Words.number(worst));
        return explained(context, symptom, worst)
                .about(blurred.stream().map(run::number).distinct().toList())
                .measuring("quads", blurred.size())
                .measuring("worstOffset", worst)
                .seen(new Evidence.InText(blurred));
    }

    /** How far a record's texels are from lining up with the picture's pixels. */
    private static double miss(RuleContext context, int record) {
        DrawConditions conditions = context.conditions();
        GlyphRun run = conditions.run();
        AtlasGlyph glyph = context.glyph(run.number(record));
        double half = conditions.state().halfTexel() ? 0.5 : 0;
        return Math.max(
                fraction(
                        run.x(record) + glyph.xOffset() + conditions.placement().offsetX() - glyph.x() - half),
                fraction(run.top(record)
                        + glyph.yOffset()
                        + conditions.placement().offsetY()
                        - glyph.y()
                        - half));
    }

    private static double fraction(double position) {
        return Math.abs(position - Math.rint(position));
    }

    /** The draw state's causes are fixed together, since two half pixels cancel and one alone would not. */
    private static Finding explained(RuleContext context, String symptom, double worst) {
        DrawConditions conditions = context.conditions();
        Placement placement = conditions.placement();
        List<String> causes = new ArrayList<>();
        List<Fix.Value<?>> values = new ArrayList<>();
        if (Math.max(fraction(placement.offsetX()), fraction(placement.offsetY())) > 0) {
            causes.add("the text is drawn at " + Words.number(placement.offsetX()) + ", "
                    + Words.number(placement.offsetY()));
            values.add(wholeOffset(placement));
        }
        double spacing = conditions.layout().letterSpacing();
        if (fraction(spacing) > 0) {
            causes.add("the letter spacing is " + Words.number(spacing) + " px");
            values.add(new Fix.Value<>(LayoutSettings.LETTER_SPACING, Math.rint(spacing)));
        }
        if (conditions.state().halfTexel()) {
            causes.add("half a texel is added to each coordinate, which only Direct3D 9 needs");
            values.add(new Fix.Value<>(DrawSettings.HALF_TEXEL, false));
        }
        if (conditions.run().lines().stream()
                .anyMatch(line -> Math.max(fraction(line.left()), fraction(line.top())) > TOLERANCE)) {
            causes.add("lines start between pixels, as a centred one does at an odd width");
            values.add(new Fix.Value<>(LayoutSettings.NO_SNAP, false));
        }
        if (causes.isEmpty()) {
            return Finding.of(
                    Rule.FRACTIONAL_POSITION,
                    Severity.NOTE,
                    symptom + "the atlas's offsets and advances are fractions.",
                    "Round each quad's position if this atlas is drawn at scale 1.");
        }
        String message = conditions.observed()
                ? "Blurry: drawn " + Words.number(worst) + " px off the pixel grid through a linear filter."
                : symptom + Words.list(causes) + ".";
        String advice = "Round the start of each line" + (fraction(spacing) > 0 ? ", and the letter spacing," : "")
                + " to a whole pixel";
        return Finding.of(
                        Rule.FRACTIONAL_POSITION,
                        Severity.WARNING,
                        message,
                        Remedy.WHOLE_PIXELS.advise(context, advice))
                .withFix(new Fix.ChangeSettings("Snap to whole pixels", Effect.NONE, List.copyOf(values)));
    }

    static Fix.Value<Point> wholeOffset(Placement placement) {
        return new Fix.Value<>(
                DrawSettings.OFFSET,
                new Point(Math.floor(placement.offsetX() + 0.5), Math.floor(placement.offsetY() + 0.5)));
    }
}
