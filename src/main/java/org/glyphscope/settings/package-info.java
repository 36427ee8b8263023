/**
 * Everything that a user can set. Each {@link org.glyphscope.settings.Setting} is declared once, with its default,
 * range and help, and from that come its option, its control in the window and its key in a project file. Zoom and
 * selection are view state and are not here.
 */
@NullMarked
package org.glyphscope.settings;

import org.jspecify.annotations.NullMarked;
