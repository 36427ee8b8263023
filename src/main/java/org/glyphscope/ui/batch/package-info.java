/** The Batch view: the sample as OpenGL draws it, beside what it should be, with the means to trace any difference. */
@NullMarked
package org.glyphscope.ui.batch;

import org.jspecify.annotations.NullMarked;
