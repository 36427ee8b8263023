/**
 * Reads a game's localisation files as keys and the text that the game draws, with escapes read and without comments.
 * A lost character is a hole in the shipped game, so where a file is ambiguous its text is kept. Each format has a
 * class of its own, so a run loads only the library that its files need.
 */
@NullMarked
package org.glyphscope.strings.file;

import org.jspecify.annotations.NullMarked;
