package org.glyphscope.strings.file;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.glyphscope.strings.file.Entries.StringEntry;

/** The assets of Unity's Localization package, given as all the values in their YAML. */
final class UnityTable {
    private static final String NAME = "MonoBehaviour.m_Name";
    private static final String LOCALE = "MonoBehaviour.m_LocaleId.m_Code";
    private static final String ROW = "MonoBehaviour.m_TableData.";
    /** Only the "Shared Data" asset has this. It holds a collection's keys and comments, and no text. */
    private static final String COLLECTION = "MonoBehaviour.m_TableCollectionNameGuidString";

    private UnityTable() {}

    static boolean recognizes(List<StringEntry> values) {
        return values.stream()
                .map(StringEntry::key)
                .anyMatch(key -> key.equals(LOCALE)
                        || key.equals(COLLECTION)
                        || (key.startsWith(ROW) && key.endsWith(".m_Localized")));
    }

    /**
     * A table has only its strings' numbers. Their keys are in the collection's Shared Data, if that lies beside it.
     *
     * @param valuesIn reads another asset
     */
    static void read(List<StringEntry> values, Function<Path, List<StringEntry>> valuesIn, Entries entries) {
        String locale = valueOf(LOCALE, values);
        Map<String, String> keys = new HashMap<>();
        String collection = valueOf(NAME, values).replaceFirst("_[^_]*$", "");
        if (!locale.isEmpty() && collection.matches("[\\p{L}\\p{N}_ .()&+-]++")) {
            Path shared = entries.file().resolveSibling(collection + " Shared Data.asset");
            if (Files.isRegularFile(shared)) {
                byNumber(valuesIn.apply(shared), ".m_Key").forEach(row -> keys.put(row.key(), row.text()));
            }
        }
        byNumber(values, ".m_Localized")
                .forEach(row -> entries.addUnescaped(keys.getOrDefault(row.key(), row.key()), locale, row.text()));
    }

    /** One field of each row, with the row's number as its key. */
    private static List<StringEntry> byNumber(List<StringEntry> values, String field) {
        List<StringEntry> rows = new ArrayList<>();
        String id = "";
        for (StringEntry value : values) {
            if (value.key().endsWith(".m_Id")) {
                id = value.text();
            } else if (value.key().endsWith(field)) {
                rows.add(new StringEntry(id, "", value.text()));
            }
        }
        return rows;
    }

    private static String valueOf(String key, List<StringEntry> values) {
        return values.stream()
                .filter(value -> value.key().equals(key))
                .map(StringEntry::text)
                .findFirst()
                .orElse("");
    }
}
