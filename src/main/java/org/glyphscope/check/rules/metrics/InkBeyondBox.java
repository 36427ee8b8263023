package org.glyphscope.check.rules.metrics;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.measure.Box;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;

/** Ink of the sample that overhangs its layout box, or with no box its line, where a scissor would cut it. */
public final class InkBeyondBox {
    /** Past this many overhanging rectangles, measuring the ink in more adds nothing. */
    private static final int MOST_MEASURED = 2000;

    private record Overhang(int record, double depth) {}

    private InkBeyondBox() {}

    public static RuleResult check(RuleContext context) {
        // A table's sample is any one of its strings, and the result must not depend on which.
        List<GameString> strings = context.conditions().strings().all();
        if (!strings.isEmpty() && !strings.getFirst().key().isEmpty()) {
            return RuleResult.PASSED;
        }
        GlyphRun run = context.conditions().run();
        boolean boxed = context.conditions().layout().hasBox();
        if (!boxed && context.conditions().characters().isEmpty()) {
            return RuleResult.PASSED;
        }
        List<Overhang> overhangs = IntStream.range(0, run.count())
                .filter(i -> run.number(i) != Atlas.ABSENT
                        && context.survey().quad(run.number(i)).reachBeyond(limits(context, i)) > 0)
                .limit(MOST_MEASURED)
                .mapToObj(i -> overhang(context, i))
                .filter(overhang -> overhang.depth >= (boxed ? 1 : 2))
                .sorted(Comparator.comparingDouble(overhang -> -overhang.depth))
                .toList();
        if (overhangs.isEmpty()) {
            return RuleResult.PASSED;
        }
        List<Integer> glyphs = overhangs.stream()
                .map(overhang -> run.number(overhang.record))
                .distinct()
                .toList();
        String depth = RuleContext.pixels(overhangs.getFirst().depth);
        String message = "The ink of %s reaches up to %s %s, where a scissor or a texture of that size cuts it."
                .formatted(context.names(glyphs), depth, boxed ? "outside the layout box" : "above or below its line");
        return Finding.of(
                        Rule.CLIPPED_INK,
                        boxed ? Severity.WARNING : Severity.NOTE,
                        message,
                        "Clip to the ink's bounds, not the advances', or leave a margin of " + depth + ".")
                .about(glyphs)
                .measuring("overhang", overhangs.getFirst().depth)
                .seen(new Evidence.InText(
                        overhangs.stream().map(Overhang::record).toList()));
    }

    private static Overhang overhang(RuleContext context, int record) {
        Box shape = context.survey().shape(context.conditions().run().number(record));
        return new Overhang(record, shape.isEmpty() ? 0 : shape.reachBeyond(limits(context, record)));
    }

    /** The box or the line, from a record's pen and baseline. */
    private static Box limits(RuleContext context, int record) {
        LayoutOptions layout = context.conditions().layout();
        GlyphRun run = context.conditions().run();
        double base = context.atlas().base();
        return layout.hasBox()
                ? new Box(0, 0, layout.width(), layout.height()).moved(-run.x(record), -run.top(record) - base)
                : new Box(
                        Double.NEGATIVE_INFINITY,
                        -base,
                        Double.POSITIVE_INFINITY,
                        context.atlas().lineHeight() - base);
    }
}
