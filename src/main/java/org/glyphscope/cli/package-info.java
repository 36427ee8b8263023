/** The commands. Each reads its options, asks {@code inspect} and prints; none holds logic of its own. */
@NullMarked
package org.glyphscope.cli;

import org.jspecify.annotations.NullMarked;
