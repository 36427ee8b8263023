package org.glyphscope.strings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A string split into text, placeholders and markup.
 *
 * @param drawn its text alone, with a line feed between the branches of a plural or a selection
 */
public record Message(String written, String drawn, List<Part> parts) {
    /** Every character is text. */
    public static Message literal(String text) {
        return literal(text, "");
    }

    /** @param needed characters that it needs besides its own */
    public static Message literal(String text, String needed) {
        return new Message(text, text, List.of(new Part(Part.Kind.TEXT, text, text, needed, "")));
    }

    /** Knows the placeholders of printf, .NET and ICU, rich text tags and BBCode. What only looks like them is text. */
    public static Message parse(String written) {
        if (MessageScanner.isPlain(written)) {
            return literal(written);
        }
        List<Part> parts = MessageScanner.split(written);
        StringBuilder drawn = new StringBuilder(written.length());
        parts.forEach(part -> drawn.append(part.kind() == Part.Kind.NEXT_BRANCH ? "\n" : part.drawn()));
        return new Message(written, drawn.toString(), parts);
    }

    public boolean hasPlaceholder() {
        return has(Part.Kind.PLACEHOLDER);
    }

    /** Its text, and the characters that its placeholders are sure to become. An atlas without one has a hole. */
    public String needed() {
        return drawnWith(Part::needed);
    }

    /** {@link #needed}, and the characters that its placeholders may become. An atlas that is baked for it has these. */
    public String possible() {
        return drawnWith(part -> part.needed() + part.possible());
    }

    /** What the game draws when it takes the widest branch of each plural or selection. */
    public String widest(ToDoubleFunction<String> width) {
        return has(Part.Kind.FIRST_BRANCH) ? widest(parts.iterator(), Comparator.comparingDouble(width)) : drawn;
    }

    private String drawnWith(Function<Part, String> more) {
        if (parts.size() == 1 && more.apply(parts.getFirst()).isEmpty()) {
            return drawn;
        }
        StringBuilder all = new StringBuilder(drawn);
        parts.forEach(part -> all.append(more.apply(part)));
        return all.toString();
    }

    private boolean has(Part.Kind kind) {
        for (Part part : parts) {
            if (part.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    /** Reads up to the end of the branches that {@code rest} is in, or of the message. */
    private static String widest(Iterator<Part> rest, Comparator<String> byWidth) {
        List<String> branches = new ArrayList<>();
        StringBuilder branch = new StringBuilder();
        while (rest.hasNext()) {
            Part part = rest.next();
            if (part.kind() == Part.Kind.END_OF_BRANCHES) {
                break;
            } else if (part.kind() == Part.Kind.NEXT_BRANCH) {
                branches.add(branch.toString());
                branch.setLength(0);
            } else {
                branch.append(part.kind() == Part.Kind.FIRST_BRANCH ? widest(rest, byWidth) : part.drawn());
            }
        }
        branches.add(branch.toString());
        return Collections.max(branches, byWidth);
    }
}
