package org.glyphscope.strings.file;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The backslash escapes of C and Java, in formats whose parser knows nothing of them. */
final class Escapes {
    private static final String NUMBERED = "u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}";
    private static final Pattern NUMBERED_ESCAPE = Pattern.compile("\\\\(" + NUMBERED + ")");

    /** What engines read in a table's cell. Any other backslash is text, as in RPG Maker's colour codes. */
    static final Escapes COMMON = new Escapes("x\\p{XDigit}{2}|[nrt\"'\\\\]");

    /** Android drops the backslash before any other character. */
    static final Escapes ANDROID = new Escapes("[^u]");

    private static final Escapes UNOFFICIAL = new Escapes("n");
    private static final Pattern WINDOWS_PATH = Pattern.compile("\\b[A-Z]:\\\\");

    private final Pattern escape;

    /** @param others a pattern for what may follow a backslash, besides a character's number */
    Escapes(String others) {
        escape = Pattern.compile("\\\\(" + NUMBERED + "|" + others + ")");
    }

    /** Just the characters that the text gives by their Unicode numbers, each once. */
    static String numberedIn(String text) {
        return NUMBERED_ESCAPE
                .matcher(text)
                .results()
                .map(Escapes::character)
                .collect(Collectors.joining())
                .codePoints()
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** Reads a line break and a character's number, unless the backslashes are those of a path. */
    static String readUnofficial(String text) {
        return text.indexOf('\\') < 0 || WINDOWS_PATH.matcher(text).find() ? text : UNOFFICIAL.read(text);
    }

    String read(String text) {
        return text.indexOf('\\') < 0
                ? text
                : escape.matcher(text).replaceAll(found -> Matcher.quoteReplacement(character(found)));
    }

    private static String character(MatchResult escape) {
        String body = escape.group(1);
        if (body.codePointCount(0, body.length()) > 1) {
            return Character.toString(Integer.parseInt(body.substring(1), 16));
        }
        return switch (body) {
            case "n" -> "\n";
            case "r" -> "\r";
            case "t" -> "\t";
            default -> body;
        };
    }
}
