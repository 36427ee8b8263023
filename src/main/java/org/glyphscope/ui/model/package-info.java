/** The window's state, without its controls. Everything here belongs to the FX thread, which never waits for work. */
@NullMarked
package org.glyphscope.ui.model;

import org.jspecify.annotations.NullMarked;
