package org.glyphscope.strings.file;

import java.util.Set;
import java.util.regex.Pattern;

/** Android's strings.xml. Games on other engines borrow its form, so what Android would refuse or drop is kept. */
final class AndroidStrings {
    private static final Set<String> OTHER_RESOURCES = Set.of(
            "attr",
            "bool",
            "color",
            "declare-styleable",
            "dimen",
            "drawable",
            "fraction",
            "integer",
            "integer-array",
            "public",
            "style");
    private static final Pattern REFERENCE = Pattern.compile("@(\\w++:)?[a-z]++/[\\w.]++");
    private static final Pattern SPACES = Pattern.compile("\\s++");

    private AndroidStrings() {}

    static void read(XmlElement root, Entries entries) {
        for (XmlElement resource : root.children()) {
            String key = resource.attribute("name");
            String type = resource.name().equals("item") ? resource.attribute("type") : resource.name();
            if (type.equals("string") && !resource.text().isBlank()) {
                entries.add(key, displayedText(resource));
            } else if (type.equals("string-array") || type.equals("array") || type.equals("plurals")) {
                readItems(resource, key, entries);
            } else if (!OTHER_RESOURCES.contains(type) && !hasNoText(resource)) {
                XmlStrings.readAny(resource, "", entries);
            }
        }
    }

    /** True for an empty string or an id, and false for a game's own element that has its text in an attribute. */
    private static boolean hasNoText(XmlElement resource) {
        return resource.children().isEmpty()
                && resource.text().isBlank()
                && resource.attributes().keySet().stream()
                        .allMatch(name -> name.matches("name|type|translatable|formatted|product|msgid|tools:.*"));
    }

    private static void readItems(XmlElement list, String key, Entries entries) {
        for (int i = 0; i < list.children().size(); i++) {
            XmlElement item = list.children().get(i);
            entries.add(
                    Entries.nested(key, item.attributes().getOrDefault("quantity", Integer.toString(i))),
                    displayedText(item));
        }
    }

    /** Quotes around a string keep its spaces as they are. */
    private static String displayedText(XmlElement string) {
        String text = string.text().trim();
        if (REFERENCE.matcher(text).matches()) {
            return "";
        }
        boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"") && !text.endsWith("\\\"");
        return Escapes.ANDROID.read(
                quoted
                        ? text.substring(1, text.length() - 1)
                        : SPACES.matcher(text).replaceAll(" "));
    }
}
