/** Finds the strips of a screenshot that look like lines of text, with no knowledge of the font. */
@NullMarked
package org.glyphscope.game.spot;

import org.jspecify.annotations.NullMarked;
