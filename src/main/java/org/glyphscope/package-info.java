/** Glyphscope, a debugger for text in games and graphics programs. docs/architecture.md maps the packages. */
@NullMarked
package org.glyphscope;

import org.jspecify.annotations.NullMarked;
