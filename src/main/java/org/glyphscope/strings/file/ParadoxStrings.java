package org.glyphscope.strings.file;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The .yml files of Paradox's games and their mods, with lines such as {@code KEY:0 "text"}. They are not YAML, and a
 * YAML parser would end a string at its first " #".
 */
final class ParadoxStrings {
    private static final Pattern LANGUAGE = Pattern.compile("l_([a-z_]++):\\s*+(#.*+)?");
    private static final Pattern STRING = Pattern.compile("(?s)([^:\\s]++):\\d*+\\s*+\"(.*)\"\\s*+(#.*+)?");

    private ParadoxStrings() {}

    static boolean recognizes(String text) {
        return language(text).isPresent();
    }

    /** A line of any other form is kept whole. */
    static void read(String text, Entries entries) {
        String language = language(text).orElse("");
        lines(text).filter(LANGUAGE.asMatchPredicate().negate()).forEach(line -> {
            Matcher string = STRING.matcher(line);
            boolean keyed = string.matches();
            entries.add(keyed ? string.group(1) : "", language, Escapes.COMMON.read(keyed ? string.group(2) : line));
        });
    }

    private static Optional<String> language(String text) {
        return lines(text)
                .findFirst()
                .map(LANGUAGE::matcher)
                .filter(Matcher::matches)
                .map(found -> found.group(1));
    }

    private static Stream<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty() && !line.startsWith("#"));
    }
}
