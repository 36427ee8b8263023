package org.glyphscope.strings.file;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.glyphscope.strings.Languages;
import org.glyphscope.strings.file.Entries.StringEntry;

/** Finds the language of strings that are in no table: in the file's path, or at one level of their nested keys. */
final class FileLanguage {
    /** These end a file's name as English words more often than as languages' tags. */
    private static final Set<String> WORDS = Set.of("am", "an", "as", "my", "or", "so", "to");

    private static final Pattern FOLDER_AFFIX = Pattern.compile("^values-|\\.lproj$");
    private static final Pattern ITEM = Pattern.compile("(.*\\.)?\\d++");
    private static final int LAST = -1;
    private static final int SAMPLED = 256;
    /** A step through the entries that no count of languages divides. */
    private static final long PRIME = 1_000_003;

    private FileLanguage() {}

    /** As in de.json, Strings.de.resx, bundle_pt_BR.properties, values-de/strings.xml and de.lproj/Main.strings. */
    static Optional<String> inPath(Path file) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        Stream<String> endings = IntStream.range(0, stem.length())
                .filter(i -> i == 0 || "._- ".indexOf(stem.charAt(i - 1)) >= 0)
                .mapToObj(stem::substring)
                .filter(ending -> !WORDS.contains(ending));
        Stream<String> folders = Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .limit(2)
                .map(folder -> String.valueOf(folder.getFileName()))
                .filter(folder -> folder.length() > 2 || Languages.isUsualTag(folder))
                .map(folder -> FOLDER_AFFIX.matcher(folder).replaceAll(""));
        return Stream.concat(endings, folders).filter(Languages::isUsual).findFirst();
    }

    /** Adds the values of JSON or YAML. Where most keys name a language at the same level, that is their column. */
    static void addNested(List<StringEntry> values, Entries entries) {
        Map<String, Boolean> known = new HashMap<>();
        Predicate<String> isLanguage = name -> known.computeIfAbsent(name, Languages::isUsual);
        for (int level : new int[] {0, LAST, 1}) {
            if (holdsLanguages(values, level, isLanguage)) {
                addByLanguage(values, level, isLanguage, entries);
                return;
            }
        }
        values.forEach(value -> entries.add(value.key(), value.text()));
    }

    /** One language is enough at the top, as in Rails's files. "id" is too usual a name to count as one of two. */
    private static boolean holdsLanguages(List<StringEntry> values, int level, Predicate<String> isLanguage) {
        int count = Math.min(SAMPLED, values.size());
        List<String> found = LongStream.range(0, count)
                .mapToObj(i ->
                        Level.of(values.get((int) (i * PRIME % values.size())).key(), level))
                .filter(split -> !split.rest.isEmpty())
                .map(Level::name)
                .filter(isLanguage)
                .toList();
        long languages =
                found.stream().filter(name -> !name.equals("id")).distinct().count();
        return languages > 1 ? 2 * found.size() >= count : level == 0 && count > 0 && found.size() == count;
    }

    /** A list of records, each with a key and its languages, is a table like any other. */
    private static void addByLanguage(
            List<StringEntry> values, int level, Predicate<String> isLanguage, Entries entries) {
        Map<String, String> keys = new HashMap<>();
        List<StringEntry> texts = new ArrayList<>();
        Map<String, Boolean> known = new HashMap<>();
        Predicate<String> isKeyName = name -> level == LAST && known.computeIfAbsent(name, Header::namesKeys);
        String previous = "";
        for (StringEntry value : values) {
            Level split = Level.of(value.key(), LAST);
            // Anywhere but at a record's start, "id" is Indonesian.
            boolean mayBeKey = !split.name.equals("id") || !split.rest.equals(previous);
            if (mayBeKey
                    && isKeyName.test(split.name)
                    && ITEM.matcher(split.rest).matches()) {
                keys.put(split.rest, value.text());
            } else {
                texts.add(value);
            }
            previous = split.rest;
        }
        for (StringEntry value : texts) {
            Level split = Level.of(value.key(), level);
            String key = keys.getOrDefault(split.rest, split.rest);
            if (!key.isEmpty() && isLanguage.test(split.name)) {
                entries.add(key, split.name, value.text());
            } else if (level == LAST && Header.namesNotes(split.name)) {
                entries.addNote(key, split.name, value.text());
            } else {
                entries.add(value.key(), value.text());
            }
        }
    }

    /** One name of a nested key, and the key without it. */
    private record Level(String name, String rest) {
        static Level of(String key, int level) {
            int start = level == 0 ? 0 : (level == LAST ? key.lastIndexOf('.') : key.indexOf('.')) + 1;
            int end = key.indexOf('.', start);
            return end < 0
                    ? new Level(key.substring(start), key.substring(0, Math.max(0, start - 1)))
                    : new Level(key.substring(start, end), key.substring(0, start) + key.substring(end + 1));
        }
    }
}
