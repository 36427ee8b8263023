package org.glyphscope.strings.file;

import java.util.regex.Pattern;

/** Tells the kinds of XML apart by their root, and reads resx and the games' own kinds. */
final class XmlStrings {
    private static final Pattern NOT_TEXT = Pattern.compile("(?i)id|key|xmlns(:.*)?|(xml|xsi):.*");

    private XmlStrings() {}

    static void read(String text, String extension, Entries entries) {
        XmlElement root = XmlElement.parse(text, entries.file());
        if (root.name().equals("xliff")) {
            Xliff.read(root, "", entries);
        } else if (root.name().equals("resources")) {
            AndroidStrings.read(root, entries);
        } else if (root.name().equals("root")
                && (extension.startsWith("res") || root.child("resheader").isPresent())) {
            root.children("data").forEach(data -> readResx(data, entries));
        } else {
            readAny(root, "", entries);
        }
    }

    /** All the text of an element whose meaning is unknown, in attributes too, but for what plainly is a key. */
    static void readAny(XmlElement element, String parentKey, Entries entries) {
        boolean hasText = !element.ownText().isBlank();
        String name = element.attribute("name");
        String key = Entries.nested(
                parentKey,
                element.attributes()
                        .getOrDefault(
                                "key",
                                element.attributes().getOrDefault("id", name.isEmpty() ? element.name() : name)));
        element.attributes().forEach((attribute, value) -> {
            if (!NOT_TEXT.matcher(attribute).matches()) {
                entries.addUnescaped(Entries.nested(key, attribute), "", value);
            }
        });
        if (hasText) {
            entries.addUnescaped(key, "", element.ownText().strip());
        }
        element.children().forEach(child -> readAny(child, key, entries));
    }

    /** A form's resx also holds pictures and sizes, which have a type, and the designer's records, named ">>...". */
    private static void readResx(XmlElement data, Entries entries) {
        String type = data.attribute("type");
        boolean text = type.isEmpty() || type.matches("System\\.(String|Char)(,.*)?");
        if (text
                && data.attribute("mimetype").isEmpty()
                && !data.attribute("name").startsWith(">>")) {
            entries.addUnescaped(
                    data.attribute("name"),
                    "",
                    data.child("value").map(XmlElement::text).orElseGet(data::ownText));
        }
    }
}
