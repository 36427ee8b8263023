/** A faulty atlas and a frame of a game drawn with it, made on demand for someone who has no files at hand. */
@NullMarked
package org.glyphscope.inspect.example;

import org.jspecify.annotations.NullMarked;
