package org.glyphscope.format.descriptor;

import java.util.List;
import org.glyphscope.pack.Extent;
import org.jspecify.annotations.Nullable;

/**
 * How a picture was cut into glyphs.
 *
 * @param cell null unless it is a grid
 * @param characters those of the cells in order, as given or guessed; in a texture, those that were named
 * @param guesses a sentence for each thing that the user did not say
 */
public record Slicing(PictureKind kind, @Nullable Extent cell, String characters, List<String> guesses) {}
