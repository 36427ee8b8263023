/** OpenType features: those that a font has, and the switches that ask for them. */
@NullMarked
package org.glyphscope.font.feature;

import org.jspecify.annotations.NullMarked;
