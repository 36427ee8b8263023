package org.glyphscope.check.rules.scripts;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.StringFault;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.StringExport;
import org.glyphscope.check.measure.Box;
import org.glyphscope.engine.Engine;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.script.ShapingNeed;
import org.glyphscope.text.script.Typesetter;
import org.glyphscope.text.script.UnshapedString;
import org.glyphscope.words.Words;

/** Text that one glyph a character, from left to right, cannot draw. */
public final class NeedsShaping {
    private NeedsShaping() {}

    public static RuleResult check(RuleContext context) {
        List<GameString> strings = context.conditions().strings().all();
        if (strings.isEmpty()) {
            return new NotChecked(Rule.NEEDS_SHAPING, NotChecked.NEEDS_TEXT);
        }
        if (context.conditions().shaped() || (context.hasOutlines() && engineShapes(context))) {
            return RuleResult.PASSED;
        }
        List<UnshapedString> found =
                UnshapedString.among(strings, new AtlasTypesetter(context, engineShapes(context)), context.job())
                        .stream()
                        .sorted(Comparator.comparing(UnshapedString::gravest))
                        .toList();
        return found.isEmpty() ? RuleResult.PASSED : finding(context, found);
    }

    static boolean engineShapes(RuleContext context) {
        return context.conditions().target().filter(Engine::shapesText).isPresent();
    }

    private static Finding finding(RuleContext context, List<UnshapedString> found) {
        Map<ShapingNeed, Integer> totals = new EnumMap<>(ShapingNeed.class);
        found.forEach(each -> each.counts().forEach((need, count) -> totals.merge(need, count, Integer::sum)));
        UnshapedString worst = found.getFirst();
        String subject = found.size() == 1
                ? worst.string().place() + " needs"
                : worst.string().place() + " and " + Words.count(found.size() - 1L, "more string") + " need";
        String message = subject + " shaping: without it "
                + Words.list(totals.entrySet().stream()
                        .map(total -> total.getKey().phrase(total.getValue()))
                        .toList())
                + ".";
        boolean curable = StringExport.canPreShape(context);
        Severity severity = worst.gravest() == ShapingNeed.MARKS ? Severity.WARNING : Severity.ERROR;
        return Finding.of(Rule.NEEDS_SHAPING, severity, message, advice(context, curable))
                .in(found.stream()
                        .filter(each -> !each.string().isTyped())
                        .map(NeedsShaping::fault)
                        .toList())
                .measuring("strings", found.size())
                .measuring("characters", sum(totals))
                .seen(Evidence.InText.WHOLE)
                .shownBy(Excerpt.around(worst.text(), worst.first()))
                .withFix(curable ? new Fix.RewriteStrings("Export pre-shaped", ExportSettings.PRE_SHAPE) : null);
    }

    private static StringFault fault(UnshapedString found) {
        return new StringFault(
                found.string(), found.gravest().predicate(), Map.of("characters", (double) sum(found.counts())));
    }

    private static int sum(Map<ShapingNeed, Integer> counts) {
        return counts.values().stream().mapToInt(count -> count).sum();
    }

    private static String advice(RuleContext context, boolean curable) {
        String shaper = engineShapes(context)
                ? "Give the engine the font file, whose tables its shaper needs"
                : "Draw them from the font through a shaper such as HarfBuzz";
        String how = curable
                ? ""
                : context.font() == null
                        ? ", for which the source font must be attached"
                        : " from the source font itself, since its glyphs would not match this atlas's";
        return shaper + ", or export the strings pre-shaped" + how + ".";
    }

    /** The atlas in the target engine. Godot's shaper takes Arabic's joined forms from it, if they are there. */
    private record AtlasTypesetter(RuleContext context, boolean reorders) implements Typesetter {
        @Override
        public boolean substitutes(int presentationForm) {
            return context.atlas().glyph(presentationForm) != null;
        }

        /** Fonts that were drawn for engines with no shaper keep their upper marks high. */
        @Override
        public boolean keepsApart(int before, int mark) {
            int first = context.atlas().numberOf(before);
            int second = context.atlas().numberOf(mark);
            if (first == Atlas.ABSENT || second == Atlas.ABSENT) {
                return false;
            }
            Box one = context.survey().shape(first);
            Box other =
                    context.survey().shape(second).moved(context.glyph(first).advance(), 0);
            return !one.isEmpty()
                    && !other.isEmpty()
                    && (one.right() <= other.left()
                            || other.right() <= one.left()
                            || one.bottom() <= other.top()
                            || other.bottom() <= one.top());
        }
    }
}
