/** The controls of the fill, the edge, the shadow and the pictures. */
@NullMarked
package org.glyphscope.ui.style;

import org.jspecify.annotations.NullMarked;
