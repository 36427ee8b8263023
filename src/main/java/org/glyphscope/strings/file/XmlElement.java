package org.glyphscope.strings.file;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.SAXParser;
import org.glyphscope.error.Limit;
import org.glyphscope.error.MalformedException;
import org.glyphscope.io.XmlInput;
import org.glyphscope.words.Words;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An element of a localisation file, without comments. Nothing outside the file is ever read.
 *
 * @param name without its prefix
 * @param texts the text before each child, and then the text after the last
 */
record XmlElement(String name, Map<String, String> attributes, List<XmlElement> children, List<StringBuilder> texts) {
    private static final int LONGEST_REASON = 120;

    /** Returns the root element. */
    static XmlElement parse(String text, Path file) {
        Builder builder = new Builder(file);
        String stripped = text.stripLeading();
        try {
            parser().parse(new InputSource(new StringReader(stripped.startsWith("<?xml") ? stripped : text)), builder);
        } catch (SAXException | IOException e) {
            String reason = Words.shortened(Words.oneLine(String.valueOf(e.getMessage())), LONGEST_REASON);
            throw new MalformedException(XmlInput.lineOf(e), "it is not valid XML (" + reason + ")");
        }
        return builder.open.getFirst().children.getFirst();
    }

    /** Empty when it is absent. */
    String attribute(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    Stream<XmlElement> children(String named) {
        return children.stream().filter(child -> child.name.equals(named));
    }

    Optional<XmlElement> child(String named) {
        return children(named).findFirst();
    }

    /** The text that is not inside a child. */
    String ownText() {
        return String.join("", texts);
    }

    /** All the text inside, with what inline elements hold. XLIFF 2 gives a character by number in {@code cp}. */
    String text() {
        if (name.equals("cp") && attribute("hex").matches("0{0,4}(\\p{XDigit}|10)?\\p{XDigit}{1,4}")) {
            return Character.toString(Integer.parseInt(attribute("hex"), 16));
        }
        if (isXliffPlaceholder()) {
            return attributes.getOrDefault("equiv-text", attributes.getOrDefault("disp", "{0}"));
        }
        StringBuilder text = new StringBuilder(texts.getFirst());
        for (int i = 0; i < children.size(); i++) {
            text.append(children.get(i).text()).append(texts.get(i + 1));
        }
        return text.toString();
    }

    /** An empty element that stands for a value. Its attributes may say how the game's own string spells that. */
    private boolean isXliffPlaceholder() {
        return (name.equals("x") || name.equals("ph"))
                && attributes.containsKey("id")
                && children.isEmpty()
                && texts.getFirst().isEmpty();
    }

    private static XmlElement empty(String name, Map<String, String> attributes) {
        return new XmlElement(name, attributes, new ArrayList<>(), new ArrayList<>(List.of(new StringBuilder(0))));
    }

    private static SAXParser parser() throws SAXException {
        SAXParser parser = XmlInput.parser();
        // Each "&amp;" counts toward these, and a large table passes the JDK's own limits.
        parser.setProperty("jdk.xml.totalEntitySizeLimit", Long.toString(Limit.TEXT_FILE_BYTES.most()));
        parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", Long.toString(Limit.TEXT_FILE_BYTES.most()));
        parser.setProperty("jdk.xml.entityExpansionLimit", Long.toString(Limit.XML_ENTITIES.most()));
        parser.setProperty("jdk.xml.entityReplacementLimit", Long.toString(Limit.XML_ENTITIES.most()));
        return parser;
    }

    private static final class Builder extends DefaultHandler {
        private final Path file;
        /** The innermost first. The last is the document, whose child is the root. */
        private final Deque<XmlElement> open = new ArrayDeque<>(List.of(empty("", Map.of())));

        private int elements;

        Builder(Path file) {
            this.file = file;
        }

        @Override
        public void startElement(String uri, String localName, String qualifiedName, Attributes given) {
            Limit.NESTING.check(open.size(), file);
            if (++elements > Limit.XML_ELEMENTS.most()) {
                throw Limit.XML_ELEMENTS.exceededBy(file);
            }
            Map<String, String> attributes = new LinkedHashMap<>();
            for (int i = 0; i < given.getLength(); i++) {
                attributes.put(given.getQName(i), given.getValue(i));
            }
            XmlElement element = empty(qualifiedName.substring(qualifiedName.indexOf(':') + 1), attributes);
            open.getFirst().children.add(element);
            open.getFirst().texts.add(new StringBuilder(0));
            open.push(element);
        }

        @Override
        public void endElement(String uri, String localName, String qualifiedName) {
            open.pop();
        }

        @Override
        public void characters(char[] units, int start, int length) {
            open.getFirst().texts.getLast().append(units, start, length);
        }

        @Override
        public void skippedEntity(String entity) {
            if (!entity.startsWith("%")) {
                throw new MalformedException(
                        0, "the entity &" + entity + "; is defined outside it, so write its text in its place");
            }
        }
    }
}
