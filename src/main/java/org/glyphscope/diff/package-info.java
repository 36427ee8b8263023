/**
 * What changed between two atlases, judged by where their ink lands. Packing, padding and the formats of pages and
 * descriptors play no part.
 */
@NullMarked
package org.glyphscope.diff;

import org.jspecify.annotations.NullMarked;
