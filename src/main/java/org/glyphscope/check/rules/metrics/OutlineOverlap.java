package org.glyphscope.check.rules.metrics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.glyphscope.atlas.AlphaConvention;
import org.glyphscope.atlas.AtlasGlyph;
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
import org.glyphscope.check.measure.AtlasSurvey;
import org.glyphscope.check.measure.LetterGroup;
import org.glyphscope.check.measure.StrokedGlyph;
import org.glyphscope.settings.LayoutSettings;
import org.glyphscope.words.Words;

/**
 * An edge stroke that is drawn over the fill of the letter before it. Pairs are set by their advances alone, so that a
 * font and its export give the same count.
 */
public final class OutlineOverlap {
    /** The share of a letter's fill that must be covered for the loss to be seen. */
    private static final double NOTICED = 0.05;

    /** The share of all pairs. Below it, only a few letters that overhang are touched, as they are with no stroke. */
    private static final double COMMON = 0.02;

    private static final String LOWER_CASE = "abcdefghijklmnopqrstuvwxyz";
    private static final int SAMPLE_PAIRS = 4;

    /** @param advance in whole pixels, with the letter spacing */
    private record Letter(int number, AtlasGlyph glyph, int advance, StrokedGlyph parts) {}

    private record Covered(Letter first, Letter second, double share) {
        String text() {
            return Character.toString(first.glyph.codePoint()) + Character.toString(second.glyph.codePoint());
        }
    }

    private OutlineOverlap() {}

    public static RuleResult check(RuleContext context) {
        AtlasSurvey survey = context.survey();
        if (survey.isBare()
                || survey.planes().stream().anyMatch(plane -> plane.page().alpha() == AlphaConvention.OPAQUE)) {
            return RuleResult.PASSED;
        }
        List<Integer> numbers = LetterGroup.of(survey, LOWER_CASE, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789")
                .or(() -> LetterGroup.anyLetters(survey))
                .map(LetterGroup::numbers)
                .orElse(List.of());
        double spacing = context.conditions().layout().letterSpacing();
        List<Letter> letters = numbers.stream()
                .flatMap(number -> StrokedGlyph.of(survey, number).stream()
                        .map(parts -> new Letter(
                                number,
                                context.glyph(number),
                                (int) Math.round(context.glyph(number).advance() + spacing),
                                parts)))
                .toList();
        List<Covered> pairs = covered(letters);
        if (pairs.isEmpty() || pairs.size() < COMMON * numbers.size() * numbers.size()) {
            return RuleResult.PASSED;
        }
        Covered worst = pairs.getFirst();
        int codePoint = worst.first.glyph.codePoint();
        String message =
                "The stroke of a letter covers the one before it in %s. The worst is \"%s\", where %s loses %s of its fill."
                        .formatted(
                                Words.count(
                                        pairs.size(), LOWER_CASE.indexOf(codePoint) < 0 ? "pair" : "lower-case pair"),
                                worst.text(),
                                worst.first.glyph.quoted(),
                                Math.round(100 * worst.share) + "%");
        int room = roomNeeded(pairs);
        return Finding.of(
                        Rule.OUTLINE_OVERLAP,
                        Severity.NOTE,
                        message,
                        "Draw all the strokes first and the fills over them, or add " + RuleContext.pixels(room)
                                + " to every advance.")
                .about(pairs.stream().map(pair -> pair.first.number).distinct().toList())
                .measuring("pairs", pairs.size())
                .measuring("worstShare", worst.share)
                .seen(new Evidence.InGlyph(
                        worst.first.number, worst.first.parts.coveredSpots(worst.second.parts, worst.first.advance())))
                .shownBy(pairs.stream().limit(SAMPLE_PAIRS).map(Covered::text).collect(Collectors.joining(" ")))
                .withFix(
                        context.hasOutlines()
                                ? new Fix.ChangeSettings(
                                        "Set the letter spacing to " + RuleContext.pixels(spacing + room),
                                        Effect.NONE,
                                        LayoutSettings.LETTER_SPACING,
                                        spacing + room)
                                : new Fix.EditAtlas(
                                        "Add " + RuleContext.pixels(room) + " to every advance",
                                        Effect.everywhere(Aspect.ADVANCE),
                                        _ -> AtlasEdits.eachGlyph(context.atlas(), glyph -> widened(glyph, room))));
    }

    /** The worst first. */
    private static List<Covered> covered(List<Letter> letters) {
        List<Covered> pairs = new ArrayList<>();
        for (Letter first : letters) {
            for (Letter second : letters) {
                double share = first.parts.coveredBy(second.parts, first.advance());
                if (share >= NOTICED) {
                    pairs.add(new Covered(first, second, share));
                }
            }
        }
        pairs.sort(Comparator.comparingDouble(pair -> -pair.share));
        return pairs;
    }

    /** The fewest pixels between letters at which none of these pairs is covered. */
    private static int roomNeeded(List<Covered> pairs) {
        int room = 1;
        for (Covered pair : pairs) {
            while (pair.first.parts.coveredBy(pair.second.parts, pair.first.advance() + room) >= NOTICED) {
                room++;
            }
        }
        return room;
    }

    /** A combining mark keeps its advance of 0. */
    private static AtlasGlyph widened(AtlasGlyph glyph, int room) {
        return glyph.advance() == 0
                ? glyph
                : glyph.withMetrics(glyph.xOffset(), glyph.yOffset(), glyph.advance() + room);
    }
}
