package org.glyphscope.strings.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.glyphscope.strings.Languages;

/** The row of a table that names its columns, and what each of them holds. */
record Header(List<String> headings, List<Role> roles) {
    enum Role {
        KEY,
        NOTE,
        TEXT
    }

    private static final Pattern KEY = Pattern.compile(
            "((string|str|text|message|msg|loc|localization|localisation|translation)[ _-]?)?(keys?|ids?)"
                    + "|identifier");
    private static final Pattern TEXT = Pattern.compile("text|value|string|source ?(string|text)?|target|translation");
    /** In a localisation table these columns are for translators. In a table of items the game may well draw them. */
    private static final Pattern NOTE = Pattern.compile("(.*[ _])?comments?|notes?|remarks?|\\??context|\\?plural");
    /** Games often draw these columns, so they count as notes only where all the other columns are languages. */
    private static final Pattern POSSIBLE_NOTE = Pattern.compile("_.*|desc|description|type|status|max[ _-]?length");

    private static final Pattern IDENTIFIER = Pattern.compile("[\\w ?.()-]*+");

    /** Empty unless the row is plainly a header, because the text of a row that is taken for one is lost. */
    static Optional<Header> of(List<String> row) {
        List<String> headings = row.stream().map(String::strip).toList();
        Header header = new Header(headings, roles(headings));
        return header.isHeader() ? Optional.of(header) : Optional.empty();
    }

    int width() {
        return headings.size();
    }

    /** A column past the last heading is text. */
    Role role(int column) {
        return column < width() ? roles.get(column) : Role.TEXT;
    }

    String heading(int column) {
        return column < width() ? headings.get(column) : "";
    }

    /** Whether a key's column stands beside a language's or one called "text": enough to tell a header anywhere. */
    boolean isLocalization() {
        return hasNamedKey() && headingsOf(Role.TEXT).stream().anyMatch(Header::namesText);
    }

    private boolean isHeader() {
        List<String> texts = headingsOf(Role.TEXT);
        long tags = texts.stream().filter(Languages::isTag).distinct().count();
        if (hasNamedKey()) {
            return !texts.isEmpty() && (isLocalization() || texts.stream().allMatch(IDENTIFIER.asMatchPredicate()));
        }
        // Godot leaves the keys' heading blank. Any other first heading may be of keys or of the source's text.
        return roles.contains(Role.KEY)
                ? tags >= 2 || (!texts.isEmpty() && texts.stream().allMatch(Languages::isLanguage))
                : tags >= 2 && tags >= texts.size() - 1;
    }

    private boolean hasNamedKey() {
        return !headingsOf(Role.KEY).isEmpty();
    }

    private List<String> headingsOf(Role role) {
        List<String> names = new ArrayList<>();
        for (int column = 0; column < width(); column++) {
            if (roles.get(column) == role && !headings.get(column).isEmpty()) {
                names.add(headings.get(column));
            }
        }
        return names;
    }

    private static List<Role> roles(List<String> headings) {
        List<String> others = headings.stream()
                .filter(name -> !name.isEmpty() && !is(KEY, name) && !is(NOTE, name) && !is(POSSIBLE_NOTE, name))
                .toList();
        // One tag among other headings proves nothing: "lv" is a level more often than it is Latvian.
        long languages = others.stream().filter(Languages::isLanguage).count();
        boolean localization =
                languages > 1 || (!others.isEmpty() && others.stream().allMatch(Header::namesText));
        boolean onlyLanguages = languages > 1 && languages == others.size();
        List<Role> roles = new ArrayList<>();
        for (String heading : headings) {
            // After the first column "id" is Indonesian, except in Unity's spelling.
            boolean indonesian = !roles.isEmpty() && heading.equalsIgnoreCase("id") && !heading.equals("Id");
            if (heading.isEmpty() ? roles.isEmpty() : is(KEY, heading) && !indonesian) {
                roles.add(Role.KEY);
            } else if ((localization && is(NOTE, heading)) || (onlyLanguages && is(POSSIBLE_NOTE, heading))) {
                roles.add(Role.NOTE);
            } else {
                roles.add(Role.TEXT);
            }
        }
        return roles;
    }

    private static boolean namesText(String heading) {
        return is(TEXT, heading) || Languages.isLanguage(heading);
    }

    private static boolean is(Pattern kind, String heading) {
        return kind.matcher(heading.toLowerCase(Locale.ROOT)).matches();
    }
}
