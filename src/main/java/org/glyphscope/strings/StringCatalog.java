package org.glyphscope.strings;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that some localisation files hold.
 *
 * @param columns the names of those that the game draws, in order, even if one is blank
 * @param strings in the files' order
 * @param notes what is plainly for translators, in columns of its own. It counts only when its column is asked for
 */
public record StringCatalog(List<String> columns, List<GameString> strings, List<GameString> notes) {
    public static StringCatalog join(List<StringCatalog> files) {
        return new StringCatalog(
                files.stream().flatMap(file -> file.columns.stream()).distinct().toList(),
                files.stream().flatMap(file -> file.strings.stream()).toList(),
                files.stream().flatMap(file -> file.notes.stream()).toList());
    }

    /** The strings of these columns, and those that are in none. With no name, all the strings. */
    public List<GameString> in(List<String> names) {
        if (names.isEmpty()) {
            return strings;
        }
        Set<String> chosen =
                names.stream().flatMap(name -> named(name).stream()).collect(Collectors.toSet());
        return Stream.concat(strings.stream(), notes.stream())
                .filter(string -> string.column().isEmpty() || chosen.contains(string.column()))
                .toList();
    }

    /** The columns that a user means by a name. */
    public List<String> named(String name) {
        return Stream.concat(columns.stream(), notes.stream().map(GameString::column))
                .distinct()
                .filter(column -> Languages.answersTo(column, name))
                .toList();
    }
}
