/** The controls that correct metrics and choose a font's features. */
@NullMarked
package org.glyphscope.ui.glyph.correction;

import org.jspecify.annotations.NullMarked;
