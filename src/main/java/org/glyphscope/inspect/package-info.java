/**
 * The one path from settings to results, which the window and the command line both take. A result is a {@link
 * org.glyphscope.inspect.Stage}; an {@link org.glyphscope.inspect.Inspection} computes it on demand, and reuses it for
 * as long as every setting, file and stage that it read is unchanged.
 */
@NullMarked
package org.glyphscope.inspect;

import org.jspecify.annotations.NullMarked;
