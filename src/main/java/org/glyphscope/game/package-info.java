/** Finds an atlas's text in a screenshot of a game, reads it, and works out how the game drew it. */
@NullMarked
package org.glyphscope.game;

import org.jspecify.annotations.NullMarked;
