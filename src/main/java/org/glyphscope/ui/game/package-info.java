/** The Game view: a screenshot of the user's game, the text that was found in it, and why that looks as it does. */
@NullMarked
package org.glyphscope.ui.game;

import org.jspecify.annotations.NullMarked;
