package org.glyphscope.check.rules.scripts;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.glyphscope.atlas.bake.FontStack;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.StringFault;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.settings.ExportSettings;
import org.glyphscope.strings.GameString;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.unicode.Composition;
import org.glyphscope.words.Words;

/** Characters that are stored as their parts: a letter and its accents, a kana and its voicing mark, or Hangul's jamo. */
public final class DecomposedText {
    private final RuleContext context;
    private final List<StringFault> strings = new ArrayList<>();
    /** The characters that composing gives, and the parts that they take the place of. */
    private final BitSet composed = new BitSet();

    private final BitSet parts = new BitSet();
    private final Set<String> seen = new HashSet<>();
    private int count;

    private DecomposedText(RuleContext context) {
        this.context = context;
    }

    public static RuleResult check(RuleContext context) {
        List<GameString> all = context.conditions().strings().all();
        if (all.isEmpty()) {
            return new NotChecked(Rule.DECOMPOSED_TEXT, NotChecked.NEEDS_TEXT);
        }
        DecomposedText rule = new DecomposedText(context);
        all.forEach(rule::add);
        return rule.strings.isEmpty() ? RuleResult.PASSED : rule.result();
    }

    private void add(GameString string) {
        context.job().checkpoint();
        String text = string.drawn();
        List<Composition.Change> changes = Composition.changes(text);
        for (Composition.Change change : changes) {
            String apart = text.substring(change.start(), change.end());
            if (seen.add(apart)) {
                change.composed().codePoints().forEach(composed::set);
                apart.codePoints()
                        .filter(part -> change.composed().indexOf(part) < 0)
                        .forEach(parts::set);
            }
        }
        if (!changes.isEmpty()) {
            count += changes.size();
            strings.add(new StringFault(
                    string, "stores characters as parts", Map.of("characters", (double) changes.size())));
        }
    }

    private RuleResult result() {
        List<Integer> missingParts = lacking(parts);
        List<Integer> missingWhole = lacking(composed);
        boolean shaper = context.conditions().shaped() || NeedsShaping.engineShapes(context);
        // HarfBuzz takes whichever spelling the font has.
        if (shaper && (missingParts.isEmpty() || missingWhole.isEmpty())) {
            return RuleResult.PASSED;
        }
        GameString first = strings.getFirst().string();
        String message = "%s %s as parts (%s), %s."
                .formatted(
                        strings.size() == 1
                                ? first.place() + " stores"
                                : first.place() + " and " + Words.count(strings.size() - 1L, "more string") + " store",
                        Words.count(count, "character"),
                        names(composed.stream().boxed().toList()),
                        missingParts.isEmpty()
                                ? "which plain advances do not put together"
                                : "and the atlas lacks " + RuleContext.list(missingParts, CharacterNames::label));
        return Finding.of(
                        Rule.DECOMPOSED_TEXT,
                        missingParts.isEmpty() ? Severity.WARNING : Severity.ERROR,
                        message,
                        advice(missingWhole))
                .in(strings.stream().filter(fault -> !fault.string().isTyped()).toList())
                .measuring("characters", count)
                .measuring("missingOnceComposed", missingWhole.size())
                .seen(context.records(record -> {
                    int character = context.conditions().characterOf(record);
                    return parts.get(character) && Composition.follows(character);
                }))
                .shownBy(Excerpt.around(
                        first.drawn(),
                        Composition.changes(first.drawn()).getFirst().start()))
                .withFix(new Fix.RewriteStrings("Export composed", ExportSettings.COMPOSE));
    }

    private static String advice(List<Integer> missingWhole) {
        return "Normalize the strings to NFC"
                + (missingWhole.isEmpty()
                        ? ", after which none of these is missing"
                        : ", and add " + names(missingWhole) + " to the atlas")
                + ". Adding the parts is no fix.";
    }

    /** A font's atlas holds only what the text has now, so the fonts are asked too. */
    private List<Integer> lacking(BitSet characters) {
        return characters.stream()
                .filter(each -> context.atlas().glyph(each) == null
                        && context.subject().outlines().map(FontStack::fonts).orElse(List.of()).stream()
                                .allMatch(font -> font.glyphIndex(each) == 0))
                .boxed()
                .toList();
    }

    private static String names(List<Integer> characters) {
        return RuleContext.list(characters, CharacterNames::quoted);
    }
}
