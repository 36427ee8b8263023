/** Draws glyphs over the estimated scenery of a screenshot, and measures how well they agree with its pixels. */
@NullMarked
package org.glyphscope.game.replay;

import org.jspecify.annotations.NullMarked;
