/** The controls that every view is made of. Apart from {@link org.glyphscope.ui.kit.Section}, they know no workspace. */
@NullMarked
package org.glyphscope.ui.kit;

import org.jspecify.annotations.NullMarked;
