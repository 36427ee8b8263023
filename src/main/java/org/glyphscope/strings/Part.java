package org.glyphscope.strings;

/**
 * A stretch of a string that is all of one kind.
 *
 * @param written as the file has it
 * @param drawn what stands in its place on the screen, as far as that is known: "%" for "%%", a line feed for a tag
 *     that breaks the line, and nothing for a placeholder
 * @param needed the characters that it is sure to need besides those, such as the digits of a {@code %d}
 * @param possible the characters that it may need too, such as a minus sign
 */
public record Part(Kind kind, String written, String drawn, String needed, String possible) {
    public enum Kind {
        TEXT,
        /** A value or a picture that the game puts in. Its width is unknown. */
        PLACEHOLDER,
        MARKUP,
        /** The syntax before the first branch of a plural or a selection. The game draws one of the branches. */
        FIRST_BRANCH,
        /** The syntax between two branches. */
        NEXT_BRANCH,
        /** The syntax after the last branch. */
        END_OF_BRANCHES
    }

    static Part text(String written) {
        return text(written, written);
    }

    static Part text(String written, String drawn) {
        return new Part(Kind.TEXT, written, drawn, "", "");
    }

    static Part placeholder(String written, String needed, String possible) {
        return new Part(Kind.PLACEHOLDER, written, "", needed, possible);
    }

    static Part syntax(Kind kind, String written) {
        return new Part(kind, written, "", "", "");
    }
}
