package org.glyphscope.strings;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Picks one string out of a game's tables. It is spelled "RESET", "RESET@de" or "RESET@de#2".
 *
 * @param column empty for any
 * @param occurrence which of the strings with this key and column, from 1
 */
public record StringName(String key, String column, int occurrence) {
    private static final Pattern QUALIFIED = Pattern.compile("(?s)(.*)@([^@]*?)(?:#([1-9]\\d{0,8}))?");

    public static StringName parse(String word) {
        Matcher name = QUALIFIED.matcher(word);
        return name.matches()
                ? new StringName(
                        name.group(1), name.group(2), name.group(3) == null ? 1 : Integer.parseInt(name.group(3)))
                : new StringName(word, "", 1);
    }

    /** The name of one of these strings. */
    public static StringName of(GameString string, List<GameString> all) {
        StringName first =
                new StringName(string.key().strip(), string.column().contains("@") ? "" : string.column(), 1);
        long before = all.stream()
                .filter(first::mayName)
                .takeWhile(other -> !other.equals(string))
                .count();
        return new StringName(first.key, first.column, (int) before + 1);
    }

    public String spelled() {
        boolean bare = column.isEmpty() && occurrence == 1 && !key.isEmpty() && !key.contains("@");
        return bare ? key : key + "@" + column + (occurrence == 1 ? "" : "#" + occurrence);
    }

    public Optional<GameString> find(List<GameString> all) {
        return all.stream().filter(this::mayName).skip(occurrence - 1L).findFirst();
    }

    private boolean mayName(GameString string) {
        return string.key().strip().equals(key) && (column.isEmpty() || Languages.answersTo(string.column(), column));
    }
}
