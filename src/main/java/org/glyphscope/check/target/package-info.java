/** Fits an export to the engine that is to load it. */
@NullMarked
package org.glyphscope.check.target;

import org.jspecify.annotations.NullMarked;
