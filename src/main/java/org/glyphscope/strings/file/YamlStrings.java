package org.glyphscope.strings.file;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.glyphscope.error.Limit;
import org.glyphscope.error.MalformedException;
import org.glyphscope.strings.file.Entries.StringEntry;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Every value in YAML. Only the parser's events are read, so no alias is expanded and no tag makes an object. */
final class YamlStrings {
    /** Unity puts this word after the anchor of an object that stands for part of a prefab, where YAML allows none. */
    private static final Pattern STRIPPED = Pattern.compile("(?m)^(--- !u!\\d++ &-?\\d++) stripped");
    /** Unity writes a texture or a mesh as one line of hexadecimal digits. */
    private static final Pattern BLOB = Pattern.compile("(?m): \\p{XDigit}{1024,}+$");

    private final Parser parser;
    private final Entries values;

    private YamlStrings(String text, Entries values) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        this.parser = new ParserImpl(new StreamReader(text), options);
        this.values = values;
    }

    /** @param textOf reads another file, which Unity's tables need for their keys */
    static void read(String text, Function<Path, String> textOf, Entries entries) {
        List<StringEntry> values = values(text, entries.file());
        if (UnityTable.recognizes(values)) {
            UnityTable.read(values, shared -> sharedValues(textOf.apply(shared), shared), entries);
        } else {
            FileLanguage.addNested(values, entries);
        }
    }

    private static List<StringEntry> sharedValues(String text, Path file) {
        try {
            return values(text, file);
        } catch (MalformedException e) {
            throw e.in(file);
        }
    }

    private static List<StringEntry> values(String whole, Path file) {
        String text = BLOB.matcher(STRIPPED.matcher(whole).replaceAll("$1")).replaceAll(":");
        // The parser's time for a word grows with the square of its length.
        Limit.YAML_LINE.check(text.lines().mapToInt(String::length).max().orElse(0), file);
        Entries values = new Entries(file);
        try {
            new YamlStrings(text, values).readDocuments();
        } catch (MarkedYAMLException e) {
            throw new MalformedException(
                    e.getProblemMark().getLine() + 1,
                    String.valueOf(e.getProblem()).contains("(TAB)")
                            ? "YAML is indented with spaces, and this is a tab"
                            : "it is not valid YAML");
        } catch (ReaderException e) {
            throw new MalformedException(0, "YAML does not allow its U+%04X".formatted(e.getCodePoint()));
        } catch (YAMLException | IllegalArgumentException _) {
            throw new MalformedException(0, "it is not valid YAML");
        }
        return values.toList();
    }

    private void readDocuments() {
        while (!parser.checkEvent(Event.ID.StreamEnd)) {
            readNode("", 0);
        }
    }

    private void readNode(String key, int depth) {
        Limit.NESTING.check(depth, values.file());
        Event event = parser.getEvent();
        if (event instanceof ScalarEvent scalar) {
            values.add(key, scalar.getValue());
        } else if (event.is(Event.ID.SequenceStart)) {
            for (int index = 0; !skip(Event.ID.SequenceEnd); index++) {
                readNode(Entries.nested(key, index), depth + 1);
            }
        } else if (event.is(Event.ID.MappingStart)) {
            while (!skip(Event.ID.MappingEnd)) {
                readNode(Entries.nested(key, readName(key, depth)), depth + 1);
            }
        }
    }

    /** A key that is itself a list or a mapping has no name, and what it holds is kept as text. */
    private String readName(String key, int depth) {
        if (parser.checkEvent(Event.ID.Scalar)) {
            return ((ScalarEvent) parser.getEvent()).getValue();
        }
        readNode(key, depth + 1);
        return "?";
    }

    private boolean skip(Event.ID end) {
        return parser.checkEvent(end) && parser.getEvent() != null;
    }
}
