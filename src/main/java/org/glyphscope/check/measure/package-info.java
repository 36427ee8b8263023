/** The measurements that rules share, each taken once: where a page's ink lies, and how it compares with a font's. */
@NullMarked
package org.glyphscope.check.measure;

import org.jspecify.annotations.NullMarked;
