/** Packers. They know only rectangles and pages, and give the same answer for the same input. */
@NullMarked
package org.glyphscope.pack;

import org.jspecify.annotations.NullMarked;
