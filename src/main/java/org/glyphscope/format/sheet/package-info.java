/** Opens a picture as a font: a grid of cells, a strip with a key colour, or a bare texture. */
@NullMarked
package org.glyphscope.format.sheet;

import org.jspecify.annotations.NullMarked;
