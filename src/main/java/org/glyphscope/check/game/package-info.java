/** From the lines that were found in a screenshot to the settings that draw them, their findings and the verdict. */
@NullMarked
package org.glyphscope.check.game;

import org.jspecify.annotations.NullMarked;
