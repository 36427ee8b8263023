/** Runs the search of a whole screenshot: spot, then read, then fit. */
@NullMarked
package org.glyphscope.game.search;

import org.jspecify.annotations.NullMarked;
