package org.glyphscope.atlas.correction;

import java.util.Arrays;
import java.util.List;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/**
 * One change to what the source gives, in pixels.
 *
 * @param characters as many as its kind takes
 * @param amount what is added; for an offset, how far the glyph moves right
 * @param down how far an offset moves the glyph down; 0 for the other kinds
 */
public record Correction(Kind kind, List<Integer> characters, double amount, double down) {
    /** What can be corrected. */
    public enum Kind {
        /** Where one glyph is drawn. The pen does not move. */
        OFFSET("offset"),
        /** One glyph's advance. */
        ADVANCE("advance"),
        /** The kerning of a pair, from left to right. */
        KERNING("kerning"),
        /** Every advance, except that of a combining mark. */
        TRACKING("tracking"),
        LINE_HEIGHT("line height"),
        /** From the line's top down to the baseline. The glyphs stay on the baseline. */
        BASE("base");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        /** The correction of this kind that changes nothing. */
        public Correction of(int... characters) {
            // No stream, since every glyph of an atlas asks this.
            Integer[] boxed = new Integer[characters.length];
            Arrays.setAll(boxed, i -> characters[i]);
            return new Correction(this, List.of(boxed), 0, 0);
        }
    }

    public Correction {
        characters = List.copyOf(characters);
        // Adding 0 turns -0 into 0, which a record does not take for equal.
        amount += 0.0;
        down += 0.0;
    }

    public Correction by(double other) {
        return by(other, down);
    }

    public Correction by(double right, double otherDown) {
        return new Correction(kind, characters, right, otherDown);
    }

    /** The correction of the same thing that changes nothing. It names what is corrected. */
    public Correction cleared() {
        return by(0, 0);
    }

    public boolean changesNothing() {
        return amount == 0 && down == 0;
    }

    /** Whole pixels, with halves rounded away from zero. */
    public Correction rounded() {
        return by(whole(amount), whole(down));
    }

    /** "kerning of 'A' and 'V'", or "line height". */
    public String title() {
        return characters.isEmpty()
                ? kind.title
                : kind.title + " of "
                        + Words.list(
                                characters.stream().map(CharacterNames::quoted).toList());
    }

    /** "+2 px", or for an offset "+1, -2 px". */
    public String change() {
        return signed(amount) + (kind == Kind.OFFSET ? ", " + signed(down) : "") + " px";
    }

    private static String signed(double pixels) {
        return (pixels > 0 ? "+" : "") + Words.number(pixels);
    }

    private static double whole(double pixels) {
        return Math.signum(pixels) * Math.round(Math.abs(pixels));
    }
}
