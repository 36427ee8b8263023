/** The searchable grid of every glyph. */
@NullMarked
package org.glyphscope.ui.grid;

import org.jspecify.annotations.NullMarked;
