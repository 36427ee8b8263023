/**
 * From placed glyphs to pixels, with no call to OpenGL. A {@link org.glyphscope.draw.SpriteBatch} records quads into a
 * {@link org.glyphscope.draw.Frame}, the {@link org.glyphscope.draw.CpuRenderer} draws that frame as a GPU would, and a
 * {@link org.glyphscope.draw.Comparison} says where and why a picture differs from it. Pictures are y-down.
 */
@NullMarked
package org.glyphscope.draw;

import org.jspecify.annotations.NullMarked;
