/** The 400 x 100 glyph stress test, for the Stress tab and the {@code bench} command. */
@NullMarked
package org.glyphscope.inspect.stress;

import org.jspecify.annotations.NullMarked;
