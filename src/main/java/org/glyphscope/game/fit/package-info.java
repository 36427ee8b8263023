/** Draws a rough reading over the screenshot's scenery, and adjusts its text and state until the pixels agree. */
@NullMarked
package org.glyphscope.game.fit;

import org.jspecify.annotations.NullMarked;
