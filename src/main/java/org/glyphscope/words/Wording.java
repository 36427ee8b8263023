package org.glyphscope.words;

/**
 * Words that refer to a setting, spelled for each front end. Both spellings are built together from their parts, so
 * neither is ever derived from the other, and a user's own text is the same in both.
 *
 * @param plain for the window, where a setting goes by its label
 * @param withOptions for the command line, where it goes by its option
 */
public record Wording(String plain, String withOptions) {
    /** Joins the parts. One that is not a {@code Wording} is text, and reads the same everywhere. */
    public static Wording of(Object... parts) {
        StringBuilder plain = new StringBuilder();
        StringBuilder withOptions = new StringBuilder();
        for (Object part : parts) {
            plain.append(part instanceof Wording wording ? wording.plain : part);
            withOptions.append(part instanceof Wording wording ? wording.withOptions : part);
        }
        return new Wording(plain.toString(), withOptions.toString());
    }

    /** An option in brackets, to follow words that already name the thing. The window shows nothing in its place. */
    public static Wording aside(String option) {
        return new Wording("", " (" + option + ")");
    }

    @Override
    public String toString() {
        return plain;
    }
}
