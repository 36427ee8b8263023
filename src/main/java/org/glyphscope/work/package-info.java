/** What every piece of work shares: refusing bad input, the stated limits, progress, cancelling and using all cores. */
@NullMarked
package org.glyphscope.work;

import org.jspecify.annotations.NullMarked;
