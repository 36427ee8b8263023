package org.glyphscope.format.export;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.glyphscope.io.OutputFiles.Output;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.json.JsonMapper;

/**
 * The strings that go with an exported atlas, as JSON: an object for each language, with a member for each key. JSON has
 * one way to escape text, and no cell that a spreadsheet would run as a formula.
 */
public final class ExportedStrings {
    /** The name of the object for strings of no stated language. */
    private static final String NO_LANGUAGE = "default";

    private final Map<String, Map<String, String>> languages = new LinkedHashMap<>();
    private final Map<String, Integer> repeats = new LinkedHashMap<>();
    private int size;

    /** It has the descriptor's whole name, because its private characters mean nothing in another atlas. */
    public static Path beside(Path descriptor) {
        return descriptor.resolveSibling(descriptor.getFileName() + ".strings.json");
    }

    /**
     * Adds a string, and returns its key. That is its place in its language, from 1, if it has none. If another text has
     * the key already, it is followed by "#2" and so on.
     */
    public String add(String language, String key, String text) {
        Map<String, String> table =
                languages.computeIfAbsent(language.isEmpty() ? NO_LANGUAGE : language, _ -> new LinkedHashMap<>());
        String wanted = key.isEmpty() ? String.valueOf(table.size() + 1) : key;
        String name = wanted;
        while (!table.getOrDefault(name, text).equals(text)) {
            name = wanted + "#" + (repeats.merge(language + "\n" + wanted, 1, Integer::sum) + 1);
        }
        size += table.put(name, text) == null ? 1 : 0;
        return name;
    }

    public int size() {
        return size;
    }

    Output outputBeside(Path descriptor) {
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        String json = JsonMapper.shared().writer().with(printer).writeValueAsString(languages) + "\n";
        return new Output(beside(descriptor), out -> out.write(json.getBytes(StandardCharsets.UTF_8)));
    }
}
