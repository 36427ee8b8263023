package org.glyphscope.check.rules.descriptor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.check.CheckedAtlas;
import org.glyphscope.check.Effect;
import org.glyphscope.check.Finding;
import org.glyphscope.check.Fix;
import org.glyphscope.check.NotChecked;
import org.glyphscope.check.Rule;
import org.glyphscope.check.RuleResult;
import org.glyphscope.check.Severity;
import org.glyphscope.check.StringFault;
import org.glyphscope.check.context.RuleContext;
import org.glyphscope.check.fix.Redraw;
import org.glyphscope.check.measure.InkPlane;
import org.glyphscope.font.Font;
import org.glyphscope.image.Pixels;
import org.glyphscope.settings.AtlasSettings;
import org.glyphscope.strings.GameString;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.unicode.Characters;
import org.glyphscope.unicode.Composition;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/** Characters of the text that the atlas cannot draw. */
public final class MissingGlyph {
    private static final int SAMPLE_LENGTH = 6;
    private static final String COUNT = "missing";

    private MissingGlyph() {}

    public static RuleResult check(RuleContext context) {
        List<Integer> needed = context.conditions().characters().stream()
                .filter(codePoint -> !Characters.isInvisible(codePoint))
                .toList();
        if (needed.isEmpty()) {
            return new NotChecked(Rule.MISSING_GLYPH, NotChecked.NEEDS_TEXT);
        }
        List<GameString> strings = context.conditions().strings().all();
        List<Integer> missing = withoutAbsorbed(
                needed.stream()
                        .filter(codePoint -> isMissing(context, codePoint))
                        .toList(),
                strings);
        if (missing.isEmpty()) {
            return outsideSet(context, needed);
        }
        Font font = context.font();
        List<Integer> inFont = missing.stream()
                .filter(codePoint -> font != null && font.glyphIndex(codePoint) != 0)
                .toList();
        String message = "The atlas cannot draw %s of the text's %s: %s."
                .formatted(
                        Words.grouped(missing.size()),
                        Words.count(needed.size(), "character"),
                        RuleContext.list(missing, CharacterNames::label));
        List<StringFault> concerned = using(missing, strings);
        return Finding.of(
                        Rule.MISSING_GLYPH,
                        Severity.ERROR,
                        message + where(concerned),
                        advice(font, missing.size() - inFont.size()))
                .in(concerned)
                .lacking(missing)
                .measuring(COUNT, missing.size())
                .seen(context.records(record ->
                        Collections.binarySearch(missing, context.conditions().characterOf(record)) >= 0))
                .shownBy(sample(missing, strings))
                .withFix(inFont.size() == missing.size() ? fix(context, missing) : null);
    }

    /** The user's own words around a missing character, or else such characters between letters. */
    private static String sample(List<Integer> missing, List<GameString> strings) {
        Set<Integer> absent = Set.copyOf(missing);
        for (GameString string : strings) {
            int[] text = Words.oneLine(string.drawn()).codePoints().toArray();
            for (int at = 0; at < text.length; at++) {
                if (absent.contains(text[at])) {
                    int start = Math.max(0, at - SAMPLE_LENGTH);
                    return new String(text, start, Math.min(text.length, at + SAMPLE_LENGTH + 1) - start).strip();
                }
            }
        }
        return missing.stream()
                .limit(SAMPLE_LENGTH)
                .map(Character::toString)
                .collect(Collectors.joining("n", "n", "n"));
    }

    /** A built atlas adds what the sample needs as it is drawn, but an export of the chosen set would lack it. */
    private static RuleResult outsideSet(RuleContext context, List<Integer> needed) {
        CheckedAtlas.ChosenSet set = context.measurements().checked().set();
        if (set == null) {
            return RuleResult.PASSED;
        }
        List<Integer> late = needed.stream()
                .map(context.atlas()::numberOf)
                .filter(number -> number >= set.glyphCount())
                .toList();
        if (late.isEmpty()) {
            return RuleResult.PASSED;
        }
        String message = "The chosen set lacks %s of the text (%s), which an atlas of only that set cannot draw."
                .formatted(Words.count(late.size(), "character"), context.names(late));
        String wider = set.charset().isEmpty() ? "text" : set.charset() + ",text";
        List<StringFault> concerned = using(
                late.stream().map(number -> context.glyph(number).codePoint()).toList(),
                context.conditions().strings().all());
        return Finding.of(
                        Rule.MISSING_GLYPH,
                        Severity.WARNING,
                        message + where(concerned),
                        "Add them to the character set.")
                .in(concerned)
                .about(late)
                .measuring(COUNT, late.size())
                .seen(context.rectangles(late))
                .withFix(new Fix.ChangeSettings(
                        "Add the text to the set", Effect.NONE, AtlasSettings.CHARSET, Optional.of(wider)));
    }

    /** A mark that composing the text would absorb is decomposed-text's to report. Adding it is no cure. */
    private static List<Integer> withoutAbsorbed(List<Integer> missing, List<GameString> strings) {
        if (missing.isEmpty()) {
            return missing;
        }
        BitSet absorbed =
                Composition.absorbed(strings.stream().map(GameString::drawn).toList());
        return missing.stream().filter(codePoint -> !absorbed.get(codePoint)).toList();
    }

    /** The files' strings that use any of these characters, those with the most first. */
    private static List<StringFault> using(List<Integer> characters, List<GameString> strings) {
        BitSet absent = new BitSet();
        characters.forEach(absent::set);
        List<StringFault> faults = new ArrayList<>();
        Map<List<Integer>, String> problems = new HashMap<>();
        for (GameString string : strings) {
            List<Integer> lacked = string.isTyped()
                    ? List.of()
                    : among(absent, string.message().needed());
            if (!lacked.isEmpty()) {
                String problem = problems.computeIfAbsent(
                        lacked, _ -> "has no glyph for " + RuleContext.list(lacked, CharacterNames::quoted));
                faults.add(new StringFault(string, problem, Map.of(COUNT, (double) lacked.size())));
            }
        }
        faults.sort(Comparator.comparingDouble(fault -> -fault.measured().getOrDefault(COUNT, 0.0)));
        return List.copyOf(faults);
    }

    private static List<Integer> among(BitSet characters, String text) {
        Set<Integer> found = new LinkedHashSet<>();
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            if (characters.get(text.codePointAt(i))) {
                found.add(text.codePointAt(i));
            }
        }
        return List.copyOf(found);
    }

    private static String where(List<StringFault> concerned) {
        if (concerned.isEmpty()) {
            return "";
        }
        GameString worst = concerned.getFirst().string();
        return " See " + worst.label() + " in " + worst.file()
                + (concerned.size() == 1 ? "." : ", and " + Words.count(concerned.size() - 1, "other string") + ".");
    }

    /** A letter that is listed but has no ink leaves a gap too. A page that is all blank is another rule's. */
    private static boolean isMissing(RuleContext context, int codePoint) {
        int number = context.atlas().numberOf(codePoint);
        if (number == Atlas.ABSENT || !Character.isLetterOrDigit(codePoint)) {
            return number == Atlas.ABSENT;
        }
        InkPlane plane = context.survey().planeOf(number);
        Pixels ink =
                plane == null || plane.peak() == 0 ? null : context.survey().ink(number);
        return context.glyph(number).isEmpty() || (ink != null && ink.peakAlpha() == 0);
    }

    private static String advice(@Nullable Font font, int notInFont) {
        return font == null || notInFont == 0
                ? "Add them to the atlas's character set."
                : "%s lacks %s of them, so add a fallback font that has them."
                        .formatted(font.info().name(), Words.grouped(notInFont));
    }

    private static @Nullable Fix fix(RuleContext context, List<Integer> missing) {
        Map<Boolean, List<Integer>> byListed = missing.stream()
                .collect(Collectors.partitioningBy(codePoint -> context.atlas().glyph(codePoint) != null));
        List<Integer> blank = byListed.getOrDefault(true, List.of()).stream()
                .map(context.atlas()::numberOf)
                .toList();
        return Redraw.of(context, "Add them from the font", blank, byListed.getOrDefault(false, List.of()));
    }
}
