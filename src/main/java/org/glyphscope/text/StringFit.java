package org.glyphscope.text;

import java.util.Comparator;
import java.util.Optional;
import org.glyphscope.pack.Extent;
import org.glyphscope.strings.GameString;
import org.glyphscope.words.Words;
import org.jspecify.annotations.Nullable;

/**
 * One string against its box. Lengths are screen pixels, and a placeholder adds nothing to them.
 *
 * @param drawn the text that was measured
 * @param layout sets all of it in the lines that were measured
 * @param width of its widest line, before any wrapping
 * @param lines how many it takes in its box, or without wrapping if the box has no room for a second
 * @param height of those lines
 * @param word the widest word that had to be cut to wrap it
 */
public record StringFit(
        GameString string,
        String drawn,
        Optional<Extent> box,
        LayoutOptions layout,
        double width,
        int lines,
        double height,
        Overflow overflow,
        @Nullable Word word) {

    /** By how far each overflows, and then those that fit by how little room they leave. */
    public static final Comparator<StringFit> WORST_FIRST =
            Comparator.comparingInt(StringFit::rank).thenComparingDouble(fit -> -fit.load());

    private static final int LONGEST_QUOTE = 32;

    public enum Overflow {
        NONE,
        /** It is wider than the box, and cannot wrap. */
        WIDE,
        /** One of its words is wider than the box. */
        WORD,
        /** Its lines are higher than the box. */
        TALL
    }

    public record Word(String text, double width) {}

    public boolean overflows() {
        return overflow != Overflow.NONE;
    }

    /** Such as "is 309 px wide in a 200 px box"; empty when it fits. */
    public String problem() {
        if (box.isEmpty()) {
            return "";
        }
        String atLeast = string.message().hasPlaceholder() ? "at least " : "";
        String inBox = " px wide in a " + box.get().width() + " px box";
        return switch (overflow) {
            case NONE -> "";
            case WIDE -> "is " + atLeast + length(width) + inBox;
            case WORD ->
                word == null
                        ? ""
                        : "has a word that cannot break, \"" + Words.shortened(word.text, LONGEST_QUOTE) + "\", "
                                + length(word.width) + inBox;
            case TALL ->
                "takes " + atLeast + lines + (lines == 1 ? " line, " : " lines, ") + length(height) + " px high in a "
                        + box.get().height() + " px box";
        };
    }

    /** The smallest box that holds it and is nowhere smaller than {@code least}. */
    public Extent roomFrom(Extent least) {
        return new Extent(
                Math.max(least.width(), wholePixels(unbreakableWidth())),
                Math.max(least.height(), wholePixels(height)));
    }

    /** To a tenth of a pixel, and never rounded down to a length that would fit. */
    public static String length(double pixels) {
        return Words.number(wholePixels(10 * pixels) / 10.0, 1);
    }

    private static int wholePixels(double length) {
        return (int) Math.ceil(length - StringFitter.TOLERANCE);
    }

    private double unbreakableWidth() {
        return word != null ? word.width : overflow == Overflow.WIDE ? width : 0;
    }

    /** A box that is lower than one line cuts every string, so that says least about any one of them. */
    private int rank() {
        return box.isEmpty() ? 3 : !overflows() ? 2 : overflow == Overflow.TALL && lines == 1 ? 1 : 0;
    }

    /** The share of its box that it takes in the direction that counts. With no box, its width. */
    private double load() {
        if (box.isEmpty()) {
            return width;
        }
        double down = lines > 1 ? height / box.get().height() : 0;
        return Math.max(
                down, (lines > 1 ? unbreakableWidth() : width) / box.get().width());
    }
}
