/**
 * What the window shows while a second source is compared with the open one: the summary, the list of changes, and
 * the pictures and marks that go into each view.
 */
@NullMarked
package org.glyphscope.ui.diff;

import org.jspecify.annotations.NullMarked;
