/** The controls for a picture that is open as a font. */
@NullMarked
package org.glyphscope.ui.sheet;

import org.jspecify.annotations.NullMarked;
