/**
 * What writing systems ask of an engine beyond one glyph a character, found from the text alone, and the pre-shaper
 * that does that work ahead for an engine which cannot.
 */
@NullMarked
package org.glyphscope.text.script;

import org.jspecify.annotations.NullMarked;
