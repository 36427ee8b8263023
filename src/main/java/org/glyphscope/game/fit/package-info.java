/** Adjusts the text and the state of a rough reading until its replay agrees with the screenshot. */
@NullMarked
package org.glyphscope.game.fit;

import org.jspecify.annotations.NullMarked;
