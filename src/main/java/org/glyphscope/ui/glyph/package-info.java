/**
 * The Glyph view: one glyph as a dimensioned figure, its buffer's bytes, and sheets that compare rasters and sizes. Also
 * the selection's numbers, which every view shows. Pictures here are in pixels, y-down from the pen on the baseline.
 */
@NullMarked
package org.glyphscope.ui.glyph;

import org.jspecify.annotations.NullMarked;
