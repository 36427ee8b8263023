/** The Strings tab: a game's strings, worst first, from which the sample is chosen. */
@NullMarked
package org.glyphscope.ui.strings;

import org.jspecify.annotations.NullMarked;
