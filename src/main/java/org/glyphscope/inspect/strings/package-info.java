/** A game's strings as a list to read: each with its width and its problems. */
@NullMarked
package org.glyphscope.inspect.strings;

import org.jspecify.annotations.NullMarked;
