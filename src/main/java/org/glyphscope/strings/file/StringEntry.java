package org.glyphscope.strings.file;

/**
 * One string as a reader finds it. Placeholders and markup are still part of its text.
 *
 * @param key empty where the file gives none. A nested key has dots between its parts
 * @param column a table's heading, or the language that the file declares; empty where there is neither
 * @param text never empty, with a line feed for each line end
 */
record StringEntry(String key, String column, String text) {}
