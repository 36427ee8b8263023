package org.glyphscope.text.script;

import java.util.Set;
import org.glyphscope.strings.GameString;

/**
 * A string as an engine with no shaper can draw it.
 *
 * @param text the forms in visual order, with line feeds where the lines end, and the placeholders and markup
 */
public record PreShapedString(GameString source, String text, Set<Loss> losses) {
    /** What a pre-shaped string can no longer do. */
    public enum Loss {
        NOT_SHAPED("could not be shaped, having more than one plural or selection"),
        WRAP("must not be wrapped by the game, which would put the lines in the wrong order (a box wraps them here)"),
        PLACEHOLDER("can take only a number or other left-to-right text as a value, which is not shaped or measured"),
        PLACEHOLDER_ORDER("must be given the values in another order, having unnumbered placeholders that moved"),
        MARKUP("lost markup that is not in pairs of tags, which cannot be reordered");

        private final String phrase;

        Loss(String phrase) {
            this.phrase = phrase;
        }

        /** The rest of a sentence about one string or several. */
        public String phrase() {
            return phrase;
        }
    }
}
