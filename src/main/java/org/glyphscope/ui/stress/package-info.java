/** The benchmark of 40,000 glyphs a frame: its chart, and JavaFX's own text as its baseline. */
@NullMarked
package org.glyphscope.ui.stress;

import org.jspecify.annotations.NullMarked;
