/**
 * Draws scenes in a real, offscreen OpenGL 3.3 core context. {@link org.glyphscope.gl.GlRenderer} is the way in, from any
 * thread; everything else here lives, and is closed, on the one thread that owns the context.
 */
@NullMarked
package org.glyphscope.gl;

import org.jspecify.annotations.NullMarked;
