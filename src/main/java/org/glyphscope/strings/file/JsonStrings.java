package org.glyphscope.strings.file;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glyphscope.io.JsonInput;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Every string and number in JSON or JSON5. Games' parsers forgive much, so any JSON file is read as JSON5. */
final class JsonStrings {
    private static final JsonFactory JSON5 = JsonInput.limited()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_HEXADECIMAL_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(x\\p{XDigit}{2}|\\r\\n|.)");
    /** Marks a line that a backslash continues. The line end must stay for now, since it may be a comment's. */
    private static final String CONTINUED = "\uFFFF\n";
    /** The names that stand in for the comments which JSON lacks. */
    private static final Predicate<String> COMMENT =
            Pattern.compile("(?i)_+comments?_*\\d*|\\$comment|\\$schema|//").asMatchPredicate();

    private JsonStrings() {}

    static void read(String text, String extension, Entries entries) {
        // Flutter describes a message under its key with an @ before it.
        Predicate<String> isComment = extension.equals("arb") ? name -> name.startsWith("@") : COMMENT;
        String plain = ESCAPE.matcher(text).replaceAll(escape -> Matcher.quoteReplacement(inJson(escape.group(1))));
        Entries values = new Entries(entries.file());
        try (JsonParser parser = JSON5.createParser(ObjectReadContext.empty(), plain)) {
            while (parser.nextToken() != null) {
                readValue(parser, "", isComment, values);
            }
        } catch (JacksonException e) {
            throw JsonInput.invalid(entries.file(), e);
        }
        FileLanguage.addNested(values.toList(), entries);
    }

    /** An escape of JSON5 as JSON spells it. Jackson knows only JSON's. */
    private static String inJson(String escape) {
        return switch (escape) {
            case "\n", "\r", "\r\n", "\u2028", "\u2029" -> CONTINUED;
            case "0" -> "\\u0000";
            case "v" -> "\\u000B";
            case "\"", "'", "\\", "/", "b", "f", "n", "r", "t", "u", "U" -> "\\" + escape;
            // JSON5 drops the backslash before anything else, and other parsers keep it.
            default -> escape.length() == 3 ? "\\u00" + escape.substring(1) : "\\\\" + escape;
        };
    }

    private static void readValue(JsonParser parser, String key, Predicate<String> isComment, Entries entries) {
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                    parser.nextToken();
                    if (isComment.test(name)) {
                        parser.skipChildren();
                    } else {
                        readValue(parser, Entries.nested(key, name), isComment, entries);
                    }
                }
            }
            case START_ARRAY -> {
                for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
                    readValue(parser, Entries.nested(key, index), isComment, entries);
                }
            }
            case VALUE_STRING, VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                entries.add(key, parser.getString().replace(CONTINUED, ""));
            default -> {}
        }
    }
}
