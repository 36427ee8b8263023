package org.glyphscope.strings;

import org.glyphscope.words.Words;

/**
 * One string that the game draws.
 *
 * @param file the name of the file that holds it; empty for a typed sample
 * @param key empty where the file gives none
 * @param column its language, as the file names it; empty where it names none
 * @param text as it is written, with its placeholders and markup
 */
public record GameString(String file, String key, String column, String text) {
    /** The characters that take a glyph. */
    public String drawn() {
        return text;
    }

    /** Such as "RESET (de)". A string with no key is quoted. */
    public String label() {
        String name = key.isEmpty() ? "\"" + Words.shortened(Words.oneLine(text), 24) + "\"" : key;
        return column.isEmpty() ? name : name + " (" + column + ")";
    }
}
