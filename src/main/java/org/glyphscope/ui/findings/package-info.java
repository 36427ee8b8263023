/** The diagnosis in the window: the list of findings, the selected one's pictures and fix, and the engines' verdicts. */
@NullMarked
package org.glyphscope.ui.findings;

import org.jspecify.annotations.NullMarked;
