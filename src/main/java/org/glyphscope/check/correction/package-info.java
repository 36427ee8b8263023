/** What is said of the user's own corrections: which findings stand under them, and which of them did nothing. */
@NullMarked
package org.glyphscope.check.correction;

import org.jspecify.annotations.NullMarked;
