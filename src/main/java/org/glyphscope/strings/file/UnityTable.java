package org.glyphscope.strings.file;

import java.util.List;

/** The assets of Unity's Localization package, given as all the values in their YAML. */
final class UnityTable {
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

    /** A string's key is its number, since its name is in another file. */
    static void read(List<StringEntry> values, Entries entries) {
        String locale = "";
        String id = "";
        for (StringEntry value : values) {
            if (value.key().equals(LOCALE)) {
                locale = value.text();
            } else if (value.key().startsWith(ROW) && value.key().endsWith(".m_Id")) {
                id = value.text();
            } else if (value.key().endsWith(".m_Localized")) {
                entries.addLiteral(id, locale, value.text());
            }
        }
    }
}
