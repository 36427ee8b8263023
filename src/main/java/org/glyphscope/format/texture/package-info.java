/** Finds the glyphs in a texture that has no descriptor, and names them from the font that it was packed from. */
@NullMarked
package org.glyphscope.format.texture;

import org.jspecify.annotations.NullMarked;
