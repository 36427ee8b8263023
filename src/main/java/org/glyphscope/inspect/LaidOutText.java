package org.glyphscope.inspect;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.LayoutOptions;
import org.glyphscope.text.Shaping;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/**
 * The sample, laid out from the atlas. Its run is never reused for other text.
 *
 * @param shaping the shaping that was used: an opened atlas cannot be shaped, whatever is asked
 */
public record LaidOutText(String text, ShownAtlas shown, GlyphRun run, LayoutOptions options, Shaping shaping) {
    private static final int MOST_NAMED = 8;

    /** A sentence that names the characters that the atlas lacks; empty when it has them all. */
    public Optional<String> lack() {
        List<Integer> missing =
                IntStream.of(run.missing(text, shown.atlas())).boxed().toList();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("The atlas lacks " + Words.some(missing, MOST_NAMED, CharacterNames::label) + ".");
    }
}
