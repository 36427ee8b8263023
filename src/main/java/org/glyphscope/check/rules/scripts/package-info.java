/** Rules about the writing systems and languages of the user's strings. */
@NullMarked
package org.glyphscope.check.rules.scripts;

import org.jspecify.annotations.NullMarked;
