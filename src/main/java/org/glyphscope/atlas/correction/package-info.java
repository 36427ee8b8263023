/** The user's own changes to the metrics that a font or an atlas gives. */
@NullMarked
package org.glyphscope.atlas.correction;

import org.jspecify.annotations.NullMarked;
