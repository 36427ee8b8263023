/** What the window offers before anything is open. */
@NullMarked
package org.glyphscope.ui.start;

import org.jspecify.annotations.NullMarked;
