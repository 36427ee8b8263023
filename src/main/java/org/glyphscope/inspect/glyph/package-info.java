/** One glyph's numbers, bytes and pictures: what the Glyph view and the {@code metrics} command show. */
@NullMarked
package org.glyphscope.inspect.glyph;

import org.jspecify.annotations.NullMarked;
