package org.glyphscope.game;

import java.util.List;
import org.glyphscope.image.Pixels;

/**
 * A screenshot, and the text that was found in it.
 *
 * @param lines from the top down; empty when none was found
 * @param miss a sentence on what was looked for and not found, such as text in another font; empty when all was found
 */
public record GameFrame(Pixels screenshot, List<GameLine> lines, String miss) {}
