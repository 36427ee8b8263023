package org.glyphscope.strings.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glyphscope.strings.Languages;

/** The row of a table that names its columns, and what each of them holds. */
record Header(List<String> headings, List<Role> roles) {
    enum Role {
        KEY,
        /** Cells that look like keys, under no heading that says so. */
        LIKELY_KEY,
        NOTE,
        TEXT
    }

    private static final Pattern KEY = Pattern.compile(
            "((string|str|text|message|msg|loc|localization|localisation|translation)[ _-]?)?(keys?|ids?)"
                    + "|identifier");
    private static final Pattern TEXT =
            Pattern.compile("text|value|content|string|source ?(string|text)?|target|translation");
    /** In a localisation table these columns are for translators. In a table of items the game may well draw them. */
    private static final Pattern NOTE = Pattern.compile("(.*[ _])?comments?|notes?|remarks?|\\??context|\\?plural");
    /** Games often draw these columns, so they count as notes only where all the other columns are languages. */
    private static final Pattern POSSIBLE_NOTE = Pattern.compile("_.*|desc|description|type|status|max[ _-]?length");

    private static final Pattern IDENTIFIER = Pattern.compile("[\\w ?.()-]*+");

    private static final Pattern ONE_WORD = Pattern.compile("[$#@]?\\w[\\w./:#@\\[\\]-]*+");
    /** What a programmer writes in a word and a player does not read: a joint, or a capital after small letters. */
    private static final Pattern JOINED = Pattern.compile("\\w[_./:]\\w|^[a-z]++[A-Z]");

    private static final Pattern NUMBERED = Pattern.compile("[A-Za-z-]*+\\d++");
    private static final Pattern CAPITALS = Pattern.compile("[$#@]?[A-Z][A-Z\\d]*+");

    private static final Pattern LANGUAGE = Pattern.compile("lang(uage)?|locale|culture");

    /** Empty unless the row is plainly a header, because the text of a row that is taken for one is lost. */
    static Optional<Header> of(List<String> row) {
        List<String> headings = row.stream().map(String::strip).toList();
        Header header = new Header(headings, roles(headings));
        return header.isHeader() ? Optional.of(header) : Optional.empty();
    }

    /** Any row as the names of columns of text. */
    static Header naming(List<String> row) {
        return new Header(row.stream().map(String::strip).toList(), Collections.nCopies(row.size(), Role.TEXT));
    }

    /** For a table with no header: the spreadsheet's letters, where more than one column could hold the text. */
    static Header lettered(int width) {
        return naming(IntStream.range(0, width)
                .mapToObj(column -> width <= 2 ? "" : letters(column))
                .toList());
    }

    static boolean namesKeys(String heading) {
        return is(KEY, heading);
    }

    static boolean namesNotes(String heading) {
        return is(NOTE, heading);
    }

    /** Whether a heading says no more than that its column is text. */
    static boolean namesNoLanguage(String heading) {
        return heading.isEmpty() || is(TEXT, heading);
    }

    static boolean namesText(String heading) {
        return is(TEXT, heading) || Languages.isLanguage(heading);
    }

    static boolean isOneWord(String cell) {
        return ONE_WORD.matcher(cell.strip()).matches();
    }

    /** Whether the first cells of these rows are spelled as keys are, and text is not. */
    static boolean startWithKeys(List<List<String>> rows) {
        return holdsKeys(rows, 0);
    }

    /** This header, with the keys' column if no heading names one: the first that names no language, if it holds keys. */
    Header over(List<List<String>> rows) {
        IntPredicate filled = column -> rows.stream()
                .anyMatch(row -> column < row.size() && !row.get(column).isBlank());
        int column = IntStream.range(0, width())
                .filter(filled.and(each -> !Languages.isUsual(heading(each))))
                .findFirst()
                .orElse(-1);
        if (column < 0 || width() < 2 || hasNamedKey() || role(column) == Role.KEY || !holdsKeys(rows, column)) {
            return this;
        }
        List<Role> keyed = new ArrayList<>(roles);
        keyed.set(column, Role.LIKELY_KEY);
        return new Header(headings, keyed);
    }

    /** The columns that name a row, of which the first that is not blank counts. With no keys, its first text does. */
    List<Integer> keyColumns() {
        List<Integer> keys = IntStream.range(0, width())
                .filter(column -> role(column) == Role.KEY || role(column) == Role.LIKELY_KEY)
                .boxed()
                // An id beside a key is only the row's number.
                .sorted(Comparator.comparing(
                        column -> !heading(column).toLowerCase(Locale.ROOT).contains("key")))
                .toList();
        return keys.isEmpty() ? List.of(0) : keys;
    }

    /** The column that gives each row's language, in a table with one column of text; -1 in any other. */
    int languageColumn() {
        List<String> texts = headingsOf(Role.TEXT);
        return texts.size() == 2 && is(LANGUAGE, texts.getFirst()) ? headings.indexOf(texts.getFirst()) : -1;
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

    private static boolean holdsKeys(List<List<String>> rows, int column) {
        List<String> cells = rows.stream()
                .filter(row -> column < row.size())
                .map(row -> row.get(column).strip())
                .toList();
        List<String> words = cells.stream().filter(Header::isOneWord).toList();
        boolean shouted =
                rows.stream().flatMap(List::stream).allMatch(cell -> cell.equals(cell.toUpperCase(Locale.ROOT)));
        long coded = words.stream()
                .filter(JOINED.asPredicate()
                        .or(NUMBERED.asMatchPredicate())
                        .or(word -> !shouted && CAPITALS.matcher(word).matches()))
                .count();
        return (coded > 0 && 4 * coded >= 3L * cells.size())
                || (words.size() == cells.size() && words.stream().anyMatch(JOINED.asPredicate()));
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
                : (tags >= 2 && tags >= texts.size() - 1) || namesLanguagesInEnglish(texts);
    }

    /** "LANGUAGE,English,French" may be a string like any other, and so may a row of the languages' own names. */
    private static boolean namesLanguagesInEnglish(List<String> texts) {
        List<String> others = texts.stream()
                .filter(text -> !(text.length() > 2 && IDENTIFIER.matcher(text).matches() && Languages.isUsual(text)))
                .toList();
        return texts.size() - others.size() >= 2
                && (others.isEmpty()
                        || (others.size() == 1
                                && !JOINED.matcher(others.getFirst()).find()
                                && !CAPITALS.matcher(others.getFirst()).matches()));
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

    private static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    private static boolean is(Pattern kind, String heading) {
        return kind.matcher(heading.toLowerCase(Locale.ROOT)).matches();
    }
}
