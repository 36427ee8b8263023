package org.glyphscope.strings;

import java.util.List;
import org.glyphscope.words.Words;

/**
 * One string that the game draws.
 *
 * @param file the name of the file that holds it; empty for a typed sample
 * @param key empty where the file gives none. A nested key has dots between its parts
 * @param column its language, as the file names it; empty where it names none
 */
public record GameString(String file, String key, String column, Message message) {
    private static final int LONGEST_KEY = 48;
    private static final int LONGEST_QUOTE = 24;

    /** A string of a table, which may have placeholders and markup. With no file it is typed, and all of it is text. */
    public GameString(String file, String key, String column, String text) {
        this(file, key, column, file.isEmpty() ? Message.literal(text) : Message.parse(text));
    }

    public static GameString typed(String text) {
        return new GameString("", "", "", text);
    }

    public boolean isTyped() {
        return file.isEmpty();
    }

    /** As it is written, with its placeholders and markup. */
    public String text() {
        return message.written();
    }

    /** The characters that take a glyph. The branches of a plural or a selection are on lines of their own. */
    public String drawn() {
        return message.drawn();
    }

    /** Its text, placeholders and markup in order. What they have written adds up to {@link #text()}. */
    public List<Part> parts() {
        return message.parts();
    }

    /** The BCP 47 tag of its column's language; empty when that names none. */
    public String language() {
        return Languages.tagOf(column).orElse("");
    }

    /** Such as "RESET (de)". A string with no key is quoted. */
    public String label() {
        String name = key.isEmpty()
                ? "\"" + Words.oneLine(Words.shortened(text(), LONGEST_QUOTE)) + "\""
                : Words.oneLine(Words.shortened(key, LONGEST_KEY));
        return column.isEmpty() ? name : name + " (" + column + ")";
    }

    /** Such as "ui.csv: RESET (de)". */
    public String place() {
        return isTyped() ? label() : file + ": " + label();
    }
}
