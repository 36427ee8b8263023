/** Unpacks WOFF2 files, by the W3C's specification at https://www.w3.org/TR/WOFF2/. Section numbers refer to it. */
@NullMarked
package org.glyphscope.freetype.woff;

import org.jspecify.annotations.NullMarked;
