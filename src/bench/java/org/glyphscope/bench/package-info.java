/**
 * Times Glyphscope and its peers in turns on the same work, and prints the ratios. It is no part of the product: {@code
 * mvn -Pbench} runs it, on Linux.
 */
@NullMarked
package org.glyphscope.bench;

import org.jspecify.annotations.NullMarked;
