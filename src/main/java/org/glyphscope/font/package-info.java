/**
 * Fonts as values: metrics, outlines and glyph bitmaps, and the interfaces through which a rasterizer supplies them.
 * Font space is y-up from the baseline; a bitmap's rows run from the top.
 */
@NullMarked
package org.glyphscope.font;

import org.jspecify.annotations.NullMarked;
