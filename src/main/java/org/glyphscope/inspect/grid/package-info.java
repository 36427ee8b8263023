/** Every glyph of the subject, to search and to picture in the grid. */
@NullMarked
package org.glyphscope.inspect.grid;

import org.jspecify.annotations.NullMarked;
