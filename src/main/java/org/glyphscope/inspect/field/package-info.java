/** What a distance field looks like at several scales, where its edge lies, and the shader that draws it. */
@NullMarked
package org.glyphscope.inspect.field;

import org.jspecify.annotations.NullMarked;
