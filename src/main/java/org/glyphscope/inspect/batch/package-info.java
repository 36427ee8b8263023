/** What a drawing is compared with, and the verdict: for the Batch view, {@code render} and string textures. */
@NullMarked
package org.glyphscope.inspect.batch;

import org.jspecify.annotations.NullMarked;
