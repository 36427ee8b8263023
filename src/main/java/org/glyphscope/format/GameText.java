package org.glyphscope.format;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.glyphscope.work.BadInputException;
import org.glyphscope.work.InputFiles;
import org.glyphscope.work.Limit;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** The text that a game would show from a text or localisation file, with escapes read as their characters. */
public final class GameText {
    private GameText() {}

    /** A JSON or .properties file gives its values, a line each. Any other gives all its text but the last line end. */
    public static String read(Path file, Charset encoding) {
        String text = InputFiles.text(file, Limit.TEXT_FILE_BYTES, encoding);
        String shown =
                switch (FileNames.extension(file)) {
                    case "json", "jsonc", "json5", "arb" -> Json.values(text, file);
                    case "properties" -> propertyValues(text, file);
                    default -> text;
                };
        String lines = shown.replace("\r\n", "\n").replace('\r', '\n');
        return lines.endsWith("\n") ? lines.substring(0, lines.length() - 1) : lines;
    }

    private static String propertyValues(String text, Path file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(file + " has a \\u that four hexadecimal digits do not follow.", e);
        }
        return properties.stringPropertyNames().stream()
                .sorted()
                .map(properties::getProperty)
                .collect(Collectors.joining("\n"));
    }

    /** A class of its own, so that other files do not load Jackson. */
    private static final class Json {
        private static final JsonFactory LENIENT = JsonInput.limited()
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                        JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
                .build();

        static String values(String text, Path file) {
            StringJoiner values = new StringJoiner("\n");
            try (JsonParser parser = LENIENT.createParser(ObjectReadContext.empty(), text)) {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    if (token == JsonToken.VALUE_STRING || token.isNumeric()) {
                        values.add(parser.getString());
                    }
                }
            } catch (JacksonException e) {
                throw JsonInput.invalid(file, e);
            }
            return values.toString();
        }
    }
}
