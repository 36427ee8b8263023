/** The window: its frame, menus, theme and preferences. The three views and the glyph grid have packages below. */
@NullMarked
package org.glyphscope.ui;

import org.jspecify.annotations.NullMarked;
