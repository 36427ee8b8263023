/** The Atlas view: pages, rectangles and how well they are packed. */
@NullMarked
package org.glyphscope.ui.atlas;

import org.jspecify.annotations.NullMarked;
