package org.glyphscope.check.rules.drawing;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.DrawConditions;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Evidence;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.context.Remedy;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.font.Kerning;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.words.Words;

/** Text that a screenshot shows without the kerning that its atlas or font has. To type that in is a choice, and no fault. */
public final class KerningIgnored {
    private static final int SHOWN_PAIRS = 3;

    private KerningIgnored() {}

    public static RuleResult check(RuleContext context) {
        DrawConditions conditions = context.conditions();
        if (!conditions.observed()
                && (context.hasOutlines() || context.atlas().kerning().size() > 0)) {
            return new NotChecked(Rule.KERNING_IGNORED, DrawConditions.NEEDS_SCREENSHOT);
        }
        if (conditions.layout().kerning()) {
            return RuleResult.PASSED;
        }
        List<Kerning.Pair> pairs = pairsInText(context);
        if (pairs.isEmpty()) {
            return RuleResult.PASSED;
        }
        double worst =
                Math.abs(pairs.getFirst().amount()) * conditions.placement().scaleX();
        String message = "Loosely spaced: the game ignores the kerning, so %s %s up to %s off."
                .formatted(
                        Words.some(pairs, SHOWN_PAIRS, pair -> "'" + letters(pair) + "'"),
                        pairs.size() == 1 ? "is" : "are",
                        RuleContext.pixels(worst));
        return Finding.of(
                        Rule.KERNING_IGNORED,
                        Severity.WARNING,
                        message,
                        Remedy.KERNING.advise(
                                context, "Add each pair's kerning amount to the pen before its second glyph"))
                .about(pairs.stream()
                        .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                        .map(context.atlas()::numberOf)
                        .filter(number -> number != Atlas.ABSENT)
                        .distinct()
                        .toList())
                .measuring("pairs", pairs.size())
                .measuring("worstAmount", worst)
                .seen(Evidence.InText.WHOLE)
                .shownBy(pairs.stream()
                        .limit(SHOWN_PAIRS)
                        .map(KerningIgnored::letters)
                        .collect(Collectors.joining(" ")))
                .withFix(new Fix.ChangeSettings(
                        "Apply the kerning", Effect.everywhere(Effect.Aspect.KERNING), TextSettings.NO_KERNING, false));
    }

    /** The largest first. */
    private static List<Kerning.Pair> pairsInText(RuleContext context) {
        String text = context.conditions().text();
        Kerning kerning = context.subject()
                .outlines()
                .map(fonts -> fonts.first().kerning(CharacterSet.usedIn(text), context.job()))
                .orElse(context.atlas().kerning());
        int[] characters = text.codePoints().toArray();
        return IntStream.range(1, characters.length)
                .mapToObj(i -> new Kerning.Pair(
                        characters[i - 1], characters[i], kerning.amount(characters[i - 1], characters[i])))
                .filter(pair -> pair.amount() != 0)
                .distinct()
                .sorted(Comparator.comparingDouble(pair -> -Math.abs(pair.amount())))
                .toList();
    }

    private static String letters(Kerning.Pair pair) {
        return Character.toString(pair.first()) + Character.toString(pair.second());
    }
}
