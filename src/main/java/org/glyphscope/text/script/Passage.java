package org.glyphscope.text.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.strings.Part;

/**
 * A string without branches, as the shaper is to see it. A digit stands in for each placeholder, so that bidi puts it
 * where a number goes.
 *
 * @param placeholders as they are written, by their index in {@code text}
 * @param tags the markup, in order
 */
record Passage(String text, Map<Integer, String> placeholders, List<Tag> tags) {
    static final char STAND_IN = '0';

    /** A piece of markup that comes before the character at {@code index}. */
    record Tag(int index, String written) {
        boolean closes() {
            return written.startsWith("/", 1) || written.equals("[]");
        }
    }

    static Passage of(List<Part> parts) {
        StringBuilder text = new StringBuilder();
        Map<Integer, String> placeholders = new HashMap<>();
        List<Tag> tags = new ArrayList<>();
        for (Part part : parts) {
            if (part.kind() == Part.Kind.PLACEHOLDER) {
                placeholders.put(text.length(), part.written());
                text.append(STAND_IN);
            } else if (part.kind() == Part.Kind.MARKUP && part.drawn().isEmpty()) {
                tags.add(new Tag(text.length(), part.written()));
            } else {
                text.append(part.drawn());
            }
        }
        return new Passage(text.toString(), placeholders, tags);
    }
}
