package org.glyphscope.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.BitSet;
import java.util.Optional;
import org.glyphscope.unicode.Characters;
import org.jspecify.annotations.Nullable;

/** Chooses where the lines of one paragraph end. ICU is loaded only when it has something to decide. */
final class LineBreaks {
    /** Two characters below this never form one grapheme cluster within a line. */
    private static final char FIRST_COMBINING_MARK = 0x300;

    private final String paragraph;
    private final int offset;
    private final Wrap wrap;
    private @Nullable BitSet words;
    private @Nullable BitSet characters;

    LineBreaks(String text, int start, int end, Wrap wrap) {
        this.paragraph = text.substring(start, end);
        this.offset = start;
        this.wrap = wrap;
    }

    /** The record that starts the next line, given the first that would cross the edge. No line is left empty. */
    int lineEnd(GlyphRun run, int first, int crossing) {
        if (wrap == Wrap.WORD) {
            for (int record = crossing; record > first; record--) {
                if (startsCharacter(run, record) && startsWord(run.starts[record] - offset)) {
                    return record;
                }
            }
        }
        for (int record = crossing; record > first; record--) {
            if (startsCharacter(run, record)) {
                return record;
            }
        }
        return endOfWideCharacter(run, crossing);
    }

    /** A character that is wider than the box takes a line, with the spaces after it where those hang. */
    private int endOfWideCharacter(GlyphRun run, int crossing) {
        int end = crossing + 1;
        while (end < run.count && (!startsCharacter(run, end) || hangs(run, end))) {
            end++;
        }
        return end;
    }

    private boolean hangs(GlyphRun run, int record) {
        return wrap == Wrap.WORD && Characters.isSpace(paragraph.charAt(run.starts[record] - offset));
    }

    /** The text between the places on either side of {@code index} where a line may break; empty if it is one itself. */
    Optional<String> wordAcross(int index) {
        int at = index - offset;
        return startsWord(at)
                ? Optional.empty()
                : Optional.of(paragraph
                        .substring(Math.max(0, words().previousSetBit(at)), words().nextSetBit(at))
                        .strip());
    }

    private boolean startsWord(int index) {
        return words().get(index);
    }

    private BitSet words() {
        if (words == null) {
            // Strict rules also keep small kana and the long vowel mark from starting a line.
            words = boundaries(BreakIterator.getLineInstance(new ULocale("@lb=strict")));
        }
        return words;
    }

    private boolean startsCharacter(GlyphRun run, int record) {
        if (run.starts[record] == run.starts[record - 1]) {
            return false;
        }
        int index = run.starts[record] - offset;
        if (paragraph.charAt(index - 1) < FIRST_COMBINING_MARK && paragraph.charAt(index) < FIRST_COMBINING_MARK) {
            return true;
        }
        if (characters == null) {
            characters = boundaries(BreakIterator.getCharacterInstance(ULocale.ROOT));
        }
        return characters.get(index);
    }

    /** All of them in one pass. Asked about one place, ICU may read again from the start of the paragraph. */
    private BitSet boundaries(BreakIterator breaks) {
        breaks.setText(paragraph);
        BitSet found = new BitSet(paragraph.length());
        for (int index = breaks.next(); index != BreakIterator.DONE; index = breaks.next()) {
            found.set(index);
        }
        return found;
    }
}
