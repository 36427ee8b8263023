package org.glyphscope.format.descriptor;

import java.util.List;
import org.glyphscope.pack.Extent;
import org.glyphscope.words.Wording;
import org.jspecify.annotations.Nullable;

/**
 * How a picture was cut into glyphs.
 *
 * @param cell null unless it is a grid
 * @param characters those of the cells in order, as given or guessed; in a texture, those that were named
 * @param guessWordings a sentence for each thing that the user did not say
 */
public record Slicing(PictureKind kind, @Nullable Extent cell, String characters, List<Wording> guessWordings) {
    /** The guesses as the window shows them. */
    public List<String> guesses() {
        return guessWordings.stream().map(Wording::plain).toList();
    }
}
