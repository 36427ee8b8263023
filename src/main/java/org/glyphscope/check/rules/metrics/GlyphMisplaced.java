package org.glyphscope.check.rules.metrics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.glyphscope.atlas.Atlas;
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
import org.glyphscope.check.match.FontMatch;
import org.glyphscope.check.match.FontOutliers;
import org.glyphscope.check.measure.Box;
import org.glyphscope.check.measure.GlyphMove;
import org.glyphscope.check.measure.LetterGroup;
import org.glyphscope.check.measure.LetterOutliers;
import org.glyphscope.words.Words;

/** Single glyphs that are out of step: against the font if there is one, and otherwise against the letters like them. */
public final class GlyphMisplaced {
    private GlyphMisplaced() {}

    public static RuleResult check(RuleContext context) {
        FontMatch match = context.match();
        List<GlyphMove> moves = (match == null
                        ? LetterOutliers.in(context.survey())
                        : FontOutliers.in(context.survey(), match))
                .sorted(Comparator.comparingDouble(move -> -move.length()))
                .toList();
        if (moves.isEmpty()) {
            return match == null ? context.withoutFont(Rule.GLYPH_MISPLACED) : RuleResult.PASSED;
        }
        GlyphMove worst = moves.getFirst();
        List<Integer> glyphs = moves.stream().map(GlyphMove::number).toList();
        String where = context.name(worst.number()) + " is " + direction(worst)
                + (match == null ? " the letters like it" : " where the font has it");
        String message = moves.size() == 1
                ? where + ", so it jumps out of its word."
                : "%s (%s) are out of place. %s."
                        .formatted(Words.count(moves.size(), "glyph"), context.names(glyphs), where);
        Box belongs = context.survey().shape(worst.number()).moved(-worst.right(), -worst.down());
        return Finding.of(Rule.GLYPH_MISPLACED, Severity.WARNING, message, advice(context, moves))
                .about(glyphs)
                .measuring("shiftX", worst.right())
                .measuring("shiftY", worst.down())
                .seen(new Evidence.InGlyph(worst.number(), List.of(belongs.pixels())))
                .shownBy(sample(context, worst.number()))
                .withFix(
                        match != null && !match.faithful()
                                ? null
                                : new Fix.EditAtlas(
                                        moves.size() == 1 ? "Move it back" : "Move them back",
                                        Effect.on(glyphs, Aspect.PLACE),
                                        _ -> restored(context.atlas(), moves)));
    }

    /** Such as "3 px below" or "2 px left of and 1 px above". */
    private static String direction(GlyphMove move) {
        String across = RuleContext.pixels(Math.abs(move.right())) + (move.right() > 0 ? " right of" : " left of");
        String down = RuleContext.pixels(Math.abs(move.down())) + (move.down() > 0 ? " below" : " above");
        return move.right() == 0 ? down : move.down() == 0 ? across : across + " and " + down;
    }

    private static String advice(RuleContext context, List<GlyphMove> moves) {
        if (moves.size() > 1) {
            return "Take each xoffset and yoffset from the origin of the glyph's own bitmap.";
        }
        AtlasGlyph fixed = restored(context.atlas(), moves.getFirst());
        return "Give it xoffset=%s and yoffset=%s."
                .formatted(Words.number(fixed.xOffset()), Words.number(fixed.yOffset()));
    }

    /** The glyph between letters that show where it belongs. */
    private static String sample(RuleContext context, int number) {
        int codePoint = context.glyph(number).codePoint();
        String frame = LetterGroup.of(context.survey(), Character.isLowerCase(codePoint) ? "nmur" : "HETL")
                .or(() -> LetterGroup.anyLetters(context.survey()))
                .map(letters -> letters.text(2))
                .orElse("");
        return codePoint < 0 ? "" : frame + Character.toString(codePoint) + frame;
    }

    private static Atlas restored(Atlas atlas, List<GlyphMove> moves) {
        List<AtlasGlyph> glyphs = new ArrayList<>(atlas.glyphs());
        moves.forEach(move -> glyphs.set(move.number(), restored(atlas, move)));
        return atlas.withGlyphs(glyphs);
    }

    private static AtlasGlyph restored(Atlas atlas, GlyphMove move) {
        return AtlasEdits.moved(atlas.glyphs().get(move.number()), -move.right(), -move.down());
    }
}
