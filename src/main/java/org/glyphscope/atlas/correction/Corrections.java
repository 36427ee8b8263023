package org.glyphscope.atlas.correction;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Correction.Kind;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Kerning;
import org.glyphscope.words.Words;

/**
 * All the changes to one source's metrics. They move no texel, and keep each glyph's number.
 *
 * @param byTarget each correction under its {@link Correction#cleared()} form
 * @param digitAdvance the advance that 0 to 9 are given before they are corrected; 0 to leave them their own
 */
public record Corrections(Map<Correction, Correction> byTarget, double digitAdvance) {
    public static final Corrections NONE = of(List.of());

    /** Of two corrections of the same thing, the last counts. */
    public static Corrections of(List<Correction> corrections) {
        Map<Correction, Correction> byTarget = new LinkedHashMap<>();
        corrections.forEach(each -> byTarget.put(each.cleared(), each));
        byTarget.values().removeIf(Correction::changesNothing);
        return new Corrections(Collections.unmodifiableMap(byTarget), 0);
    }

    /** Each digit stays in the middle of its new cell, and loses its kerning with the other digits. */
    public Corrections withDigitAdvance(double advance) {
        return new Corrections(byTarget, advance);
    }

    public List<Correction> list() {
        return List.copyOf(byTarget.values());
    }

    public boolean isEmpty() {
        return byTarget.isEmpty() && digitAdvance == 0;
    }

    /** The correction of this thing, which may change nothing. */
    public Correction get(Kind kind, int... characters) {
        return get(kind.of(characters));
    }

    /** The correction of the same thing as {@code like}. */
    public Correction get(Correction like) {
        Correction target = like.cleared();
        return byTarget.getOrDefault(target, target);
    }

    /** How far right a character's glyph moves, given the advance that the source has for it. */
    public double right(int codePoint, double ownAdvance) {
        double centring = isWidened(codePoint) ? Math.floor((digitAdvance - ownAdvance) / 2) : 0;
        return centring + get(Kind.OFFSET, codePoint).amount();
    }

    /** How far a character's glyph moves down from the baseline. */
    public double down(int codePoint) {
        return get(Kind.OFFSET, codePoint).down();
    }

    /** A combining mark has no advance, and takes no tracking, so that it stays on its letter. */
    public double advance(int codePoint, double own) {
        return (isWidened(codePoint) ? digitAdvance : own)
                + (own == 0 ? 0 : get(Kind.TRACKING).amount())
                + get(Kind.ADVANCE, codePoint).amount();
    }

    /** @throws BadInputException when no line is left */
    public double lineHeight(double own) {
        double change = get(Kind.LINE_HEIGHT).amount();
        if (change < 0 && own + change < 1) {
            throw new BadInputException(
                    "A correction of " + get(Kind.LINE_HEIGHT).change() + " leaves nothing of a line that is "
                            + Words.number(own) + " px tall.");
        }
        return own + change;
    }

    public double base(double own) {
        return own + get(Kind.BASE).amount();
    }

    /** @param present the characters that may be in a corrected pair */
    public Kerning kerning(Kerning own, IntPredicate present) {
        List<Correction> corrected = byTarget.values().stream()
                .filter(each -> each.kind() == Kind.KERNING
                        && each.characters().stream().allMatch(present::test))
                .toList();
        if (corrected.isEmpty() && digitAdvance == 0) {
            return own;
        }
        List<Kerning.Pair> pairs = new ArrayList<>(own.pairs());
        pairs.removeIf(pair -> areWidened(pair.first(), pair.second()));
        for (Correction each : corrected) {
            int first = each.characters().getFirst();
            int second = each.characters().getLast();
            double before = areWidened(first, second) ? 0 : own.amount(first, second);
            pairs.add(new Kerning.Pair(first, second, before + each.amount()));
        }
        return Kerning.of(pairs);
    }

    /** A correction of a character that the atlas lacks is passed over. */
    public Atlas applyTo(Atlas atlas) {
        if (isEmpty()) {
            return atlas;
        }
        double lowered = get(Kind.BASE).amount();
        return new Atlas(
                atlas.info(),
                lineHeight(atlas.lineHeight()),
                base(atlas.base()),
                atlas.pages(),
                atlas.glyphs().stream()
                        .map(glyph -> glyph.withMetrics(
                                glyph.xOffset() + right(glyph.codePoint(), glyph.advance()),
                                glyph.yOffset() + down(glyph.codePoint()) + lowered,
                                advance(glyph.codePoint(), glyph.advance())))
                        .toList(),
                kerning(atlas.kerning(), codePoint -> atlas.numberOf(codePoint) != Atlas.ABSENT));
    }

    private boolean areWidened(int first, int second) {
        return isWidened(first) && isWidened(second);
    }

    private boolean isWidened(int codePoint) {
        return digitAdvance > 0 && codePoint >= '0' && codePoint <= '9';
    }
}
