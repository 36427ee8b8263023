/**
 * One small class for each rule, and the {@link org.glyphscope.check.rules.Checker} that runs them. An error or a
 * warning is for what a user would see or an engine would trip on; anything less certain is a note.
 */
@NullMarked
package org.glyphscope.check.rules;

import org.jspecify.annotations.NullMarked;
