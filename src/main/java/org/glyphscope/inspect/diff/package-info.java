/**
 * The stages that open a second source beside the first, compare the two, and draw one against the other.
 */
@NullMarked
package org.glyphscope.inspect.diff;

import org.jspecify.annotations.NullMarked;
