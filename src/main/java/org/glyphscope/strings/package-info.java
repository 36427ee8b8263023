/**
 * The strings that a game draws: their keys and languages, and which of their characters are text, placeholders or
 * markup. A lost character is a hole in the shipped game, so whatever is ambiguous is taken for text.
 */
@NullMarked
package org.glyphscope.strings;

import org.jspecify.annotations.NullMarked;
