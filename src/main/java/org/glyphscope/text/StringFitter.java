package org.glyphscope.text;

import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.error.Limit;
import org.glyphscope.pack.Extent;
import org.glyphscope.strings.GameString;
import org.glyphscope.text.StringFit.Overflow;
import org.glyphscope.text.StringFit.Word;
import org.glyphscope.unicode.Characters;
import org.jspecify.annotations.Nullable;

/** Measures strings against one box, by setting them as the sample would be. Threads may share it. */
public final class StringFitter {
    /** A sum of fractional advances may pass a box's edge by this many pixels through rounding alone. */
    static final double TOLERANCE = 1e-3;
    /** A box this wide wraps nothing, and leaves the spaces at a line's end out of its width. */
    private static final double WIDEST = 1e30;

    private final Optional<Extent> box;
    private final LayoutOptions options;
    private final double scaleX;
    private final double scaleY;
    private final LayoutOptions unwrappedOptions;
    private final LayoutOptions wrappedOptions;
    private final TextLayout unwrapped;
    /** Null where the box has no room for a second line, or nothing wraps. */
    private final @Nullable TextLayout wrapped;

    /**
     * @param box in screen pixels
     * @param options with that box in the atlas's pixels
     * @param scale how many screen pixels wide a pixel of the atlas is drawn
     */
    public StringFitter(Atlas atlas, Optional<Extent> box, LayoutOptions options, double scale) {
        this.box = box;
        this.options = options;
        scaleX = scale;
        scaleY = box.map(extent -> extent.height() / options.height()).orElse(scale);
        unwrappedOptions = leftAligned(options, WIDEST);
        wrappedOptions = leftAligned(options, options.width());
        unwrapped = new TextLayout(atlas, unwrappedOptions);
        boolean wraps = box.isPresent() && options.wrap() != Wrap.NONE && !isTall(unwrapped.layOut("\n\n"));
        wrapped = wraps ? new TextLayout(atlas, wrappedOptions) : null;
    }

    public StringFit fit(GameString string, BulkSetter setter) {
        String whole = string.message().widest(branch -> setter.width(unwrapped, branch));
        String text = whole.substring(0, (int) Math.min(whole.length(), Limit.TEXT_LENGTH.most()));
        GlyphRun run = setter.set(unwrapped, text);
        double width = run.width();
        Word word = null;
        LayoutOptions layout = unwrappedOptions;
        if (wrapped != null && isWide(run)) {
            layout = wrappedOptions;
            run = setter.set(wrapped, text);
            word = options.wrap() == Wrap.WORD ? widestCutWord(text, run, setter) : null;
        }
        // A string that is all one word is simply too wide.
        if (word != null && word.width() >= width * scaleX - TOLERANCE) {
            word = null;
            layout = unwrappedOptions;
            run = setter.set(unwrapped, text);
        }
        Overflow overflow = word != null
                ? Overflow.WORD
                : isWide(run) ? Overflow.WIDE : isTall(run) ? Overflow.TALL : Overflow.NONE;
        return new StringFit(
                string, text, box, layout, width * scaleX, run.lineCount(), run.bottom() * scaleY, overflow, word);
    }

    private @Nullable Word widestCutWord(String text, GlyphRun run, BulkSetter setter) {
        LineBreaks breaks = null;
        Word widest = null;
        String previous = "";
        for (int line = 1; line < run.lineCount(); line++) {
            int start = run.slot(line).sourceStart;
            if (Characters.isSpace(text.charAt(start - 1)) || Characters.isNewline(text.charAt(start - 1))) {
                continue;
            }
            breaks = breaks == null ? new LineBreaks(text, 0, text.length(), Wrap.WORD) : breaks;
            String word = breaks.wordAcross(start).orElse(previous);
            if (!word.equals(previous)) {
                double width = setter.width(unwrapped, word) * scaleX;
                widest = widest == null || width > widest.width() ? new Word(word, width) : widest;
                previous = word;
            }
        }
        return widest;
    }

    private static LayoutOptions leftAligned(LayoutOptions options, double width) {
        return new LayoutOptions(
                width,
                LayoutOptions.UNBOUNDED,
                Align.LEFT,
                options.wrap(),
                options.lineSpacing(),
                options.tabSize(),
                options.snap(),
                options.kerning(),
                options.letterSpacing());
    }

    private boolean isWide(GlyphRun run) {
        return run.width() > options.width() + TOLERANCE;
    }

    private boolean isTall(GlyphRun run) {
        return run.bottom() > options.height() + TOLERANCE;
    }
}
