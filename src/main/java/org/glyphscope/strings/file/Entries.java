package org.glyphscope.strings.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.glyphscope.error.Limit;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.Message;
import org.glyphscope.strings.StringCatalog;
import org.glyphscope.words.Words;

/** The entries that a reader has found so far in one file. */
final class Entries {
    /** Every entry below a nested key repeats it, so an absurdly long one is cut short. */
    private static final int LONGEST_NESTED_KEY = 256;

    /**
     * One string as a reader finds it.
     *
     * @param text never empty, with a line feed for each line end
     */
    record StringEntry(String key, String column, String text) {}

    private final Path file;
    private final List<StringEntry> found = new ArrayList<>();
    private final List<StringEntry> notes = new ArrayList<>();
    private final Set<String> columns = new LinkedHashSet<>();
    private boolean plain;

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
        columns.add(column);
        addTo(found, key, column, text);
    }

    /** For a format that has no backslash escapes of its own. Games read a few in it all the same. */
    void addUnescaped(String key, String column, String text) {
        add(key, column, Escapes.readUnofficial(text));
    }

    /** A file of no known format is one text, in which nothing is a placeholder or markup. */
    void addPlainText(String text) {
        plain = true;
        add("", text);
    }

    /** What the game does not draw, unless the user says so by naming its column. */
    void addNote(String key, String column, String text) {
        if (!column.isEmpty()) {
            addTo(notes, key, column, text);
        }
    }

    void addAll(Entries others) {
        columns.addAll(others.columns);
        others.found.forEach(entry -> addTo(found, entry.key(), entry.column(), entry.text()));
        others.notes.forEach(entry -> addTo(notes, entry.key(), entry.column(), entry.text()));
    }

    boolean hasKeysOrColumns() {
        return found.stream()
                .anyMatch(entry -> !entry.key().isEmpty() || !entry.column().isEmpty());
    }

    List<StringEntry> toList() {
        return found;
    }

    /** @param name what findings call the file */
    StringCatalog toCatalog(String name) {
        boolean oneLanguage = columns.size() == 1 && columns.stream().allMatch(Header::namesNoLanguage);
        Optional<String> language = oneLanguage ? FileLanguage.inPath(file) : Optional.empty();
        return new StringCatalog(
                language.map(List::of)
                        .orElseGet(() -> columns.stream()
                                .filter(column -> !column.isEmpty())
                                .toList()),
                found.stream()
                        .map(entry ->
                                new GameString(name, entry.key(), language.orElse(entry.column()), message(entry)))
                        .toList(),
                notes.stream()
                        .map(entry -> new GameString(name, entry.key(), entry.column(), message(entry)))
                        .toList());
    }

    private Message message(StringEntry entry) {
        return plain ? Message.literal(entry.text(), Escapes.numberedIn(entry.text())) : Message.parse(entry.text());
    }

    private void addTo(List<StringEntry> list, String key, String column, String text) {
        if (text.isEmpty()) {
            return;
        }
        if (found.size() + notes.size() == Limit.FILE_STRINGS.most()) {
            throw Limit.FILE_STRINGS.exceededBy(file);
        }
        list.add(new StringEntry(key, column, text.replace("\r\n", "\n").replace('\r', '\n')));
    }
}
