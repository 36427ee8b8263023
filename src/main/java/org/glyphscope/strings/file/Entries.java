package org.glyphscope.strings.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.glyphscope.error.Limit;
import org.glyphscope.words.Words;

/** The entries that a reader has found so far in one file. */
final class Entries {
    /** Every entry below a nested key repeats it, so an absurdly long one is cut short. */
    private static final int LONGEST_NESTED_KEY = 256;

    private final Path file;
    private final List<StringEntry> found = new ArrayList<>();

    Entries(Path file) {
        this.file = file;
    }

    /** The key of a member or an item inside {@code parent}, such as "menu.start" or "tips.0". */
    static String nested(String parent, Object name) {
        return Words.shortened(parent.isEmpty() ? name.toString() : parent + "." + name, LONGEST_NESTED_KEY);
    }

    Path file() {
        return file;
    }

    void add(String key, String text) {
        add(key, "", text);
    }

    void add(String key, String column, String text) {
        if (text.isEmpty()) {
            return;
        }
        if (found.size() == Limit.FILE_STRINGS.most()) {
            throw Limit.FILE_STRINGS.exceededBy(file);
        }
        found.add(new StringEntry(key, column, text.replace("\r\n", "\n").replace('\r', '\n')));
    }

    /** For a format without backslash escapes. The game may read them all the same, so their characters count too. */
    void addLiteral(String key, String column, String text) {
        add(key, column, text);
        if (text.indexOf('\\') >= 0) {
            add(key, column, Escapes.numberedIn(text));
        }
    }

    List<StringEntry> toList() {
        return List.copyOf(found);
    }
}
