package org.glyphscope.text;

import org.glyphscope.error.BadInputException;

/**
 * How text is set.
 *
 * @param width the box's width in pixels, or {@link #UNBOUNDED}
 * @param height the box's height, likewise
 * @param lineSpacing from one line's top to the next's, as a multiple of the atlas's line height
 * @param tabSize the distance between tab stops, in spaces
 * @param snap whether each line starts on a whole pixel
 * @param letterSpacing what is added to each advance, in pixels
 */
public record LayoutOptions(
        double width,
        double height,
        Align align,
        Wrap wrap,
        double lineSpacing,
        int tabSize,
        boolean snap,
        boolean kerning,
        double letterSpacing) {

    public static final double UNBOUNDED = Double.POSITIVE_INFINITY;
    public static final LayoutOptions DEFAULT =
            new LayoutOptions(UNBOUNDED, UNBOUNDED, Align.LEFT, Wrap.WORD, 1, 4, true, true);

    public LayoutOptions {
        if (!(width > 0 && height > 0)) {
            throw new BadInputException("The box is empty or inverted: its width and height must be above 0.");
        }
        if (!(lineSpacing > 0 && Double.isFinite(lineSpacing))) {
            throw new BadInputException("The line spacing must be above 0.");
        }
        if (tabSize < 1) {
            throw new BadInputException("The tab size must be at least 1 space.");
        }
    }

    /** With no letter spacing. */
    public LayoutOptions(
            double width,
            double height,
            Align align,
            Wrap wrap,
            double lineSpacing,
            int tabSize,
            boolean snap,
            boolean kerning) {
        this(width, height, align, wrap, lineSpacing, tabSize, snap, kerning, 0);
    }

    public boolean hasBox() {
        return width != UNBOUNDED;
    }

    public LayoutOptions withBox(double wide, double high) {
        return new LayoutOptions(wide, high, align, wrap, lineSpacing, tabSize, snap, kerning, letterSpacing);
    }

    public LayoutOptions withKerning(boolean other) {
        return new LayoutOptions(width, height, align, wrap, lineSpacing, tabSize, snap, other, letterSpacing);
    }

    public LayoutOptions withLetterSpacing(double other) {
        return new LayoutOptions(width, height, align, wrap, lineSpacing, tabSize, snap, kerning, other);
    }
}
