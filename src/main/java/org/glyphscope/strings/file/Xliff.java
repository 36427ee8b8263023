package org.glyphscope.strings.file;

import java.util.stream.Collectors;

/** XLIFF 1.2 and 2. A unit's text is its target, or its source for as long as it has none. */
final class Xliff {
    private Xliff() {}

    /** @param outerLanguage the target language that an element around this one has declared */
    static void read(XmlElement element, String outerLanguage, Entries entries) {
        String language = element.attributes()
                .getOrDefault("target-language", element.attributes().getOrDefault("trgLang", outerLanguage));
        switch (element.name()) {
            case "trans-unit" -> entries.addUnescaped(key(element, "resname"), language, targetOrSource(element));
            case "unit" ->
                entries.addUnescaped(
                        key(element, "name"),
                        language,
                        element.children().stream()
                                .filter(part -> part.name().equals("segment")
                                        || part.name().equals("ignorable"))
                                .map(Xliff::targetOrSource)
                                .collect(Collectors.joining()));
            default -> element.children().forEach(child -> read(child, language, entries));
        }
    }

    private static String key(XmlElement unit, String nameAttribute) {
        return unit.attributes().getOrDefault(nameAttribute, unit.attribute("id"));
    }

    private static String targetOrSource(XmlElement pair) {
        return pair.child("target")
                .map(XmlElement::text)
                .filter(target -> !target.isBlank())
                .or(() -> pair.child("source").map(XmlElement::text))
                .orElse("");
    }
}
