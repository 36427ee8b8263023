/** Reads a strip roughly, by sliding small images of the atlas's glyphs along it. */
@NullMarked
package org.glyphscope.game.read;

import org.jspecify.annotations.NullMarked;
