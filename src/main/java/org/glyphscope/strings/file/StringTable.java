package org.glyphscope.strings.file;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.strings.Languages;
import org.glyphscope.strings.file.Header.Role;

/** Rows of cells as entries. In a table with no header, every cell is text but for a first column of keys. */
final class StringTable {
    /** How many rows at the top are searched for the header. Blank ones do not count. */
    static final int TOP_ROWS = 16;

    private static final Pattern COMMENT = Pattern.compile("#|//");

    private final Header header;
    private final List<Integer> keyColumns;
    private final int languageColumn;
    private final String separator;
    private final String language;
    private final int width;
    private final Entries entries;

    private StringTable(
            Header header, List<List<String>> firstRows, String separator, String language, Entries entries) {
        this.header = header;
        this.keyColumns = header.keyColumns();
        this.languageColumn = header.languageColumn();
        this.separator = separator;
        this.language = language;
        this.entries = entries;
        int narrowest = firstRows.stream().mapToInt(List::size).min().orElse(0);
        // A separator after each row's last cell widens them all alike, and with blank cells.
        boolean padded = firstRows.stream().allMatch(row -> filled(row.stream().skip(header.width())) == 0);
        this.width = header.width() == 0 || padded ? Math.max(header.width(), narrowest) : header.width();
    }

    /**
     * @param separator what stood between the cells in the file; empty for a spreadsheet
     * @param language that of a column whose heading names none; may be empty
     */
    static void read(Stream<List<String>> all, String separator, String language, Entries entries) {
        Iterator<List<String>> rows = withoutBlanks(all).iterator();
        List<List<String>> top = new ArrayList<>();
        while (top.size() < TOP_ROWS && rows.hasNext()) {
            top.add(rows.next());
        }
        int at = headerRow(top);
        List<List<String>> below = top.subList(at + 1, top.size());
        List<List<String>> records = below.stream().filter(row -> !isTitle(row)).toList();
        StringTable above = new StringTable(Header.lettered(0), top, separator, language, entries);
        top.stream().limit(Math.max(0, at)).filter(row -> !isTitle(row)).forEach(above::add);
        Header header = at < 0
                ? guessedHeader(records, below.size())
                : headerOf(top.get(at)).over(records);
        StringTable table = new StringTable(header, below, separator, language, entries);
        below.forEach(table::add);
        rows.forEachRemaining(table::add);
    }

    private static Header headerOf(List<String> row) {
        return Header.of(row).orElseGet(() -> Header.naming(row));
    }

    /**
     * Names for the columns of a table with no plain header. The first row gives them if it names languages, or has no
     * key above rows that do. It stays text as well, since "LANGUAGE,English,Deutsch" may be a string like any other.
     */
    private static Header guessedHeader(List<List<String>> records, int rows) {
        if (2 * records.size() <= rows) {
            return Header.lettered(0);
        }
        List<String> first = records.getFirst();
        List<List<String>> rest = records.subList(1, records.size());
        boolean named = first.stream()
                                .skip(1)
                                .map(String::strip)
                                .filter(Languages::isUsual)
                                .count()
                        > 1
                || (!Header.startWithKeys(List.of(first))
                        && Header.startWithKeys(rest)
                        && !isLowerCase(first.getFirst()));
        int width = records.stream().mapToInt(List::size).min().orElse(0);
        return named ? Header.naming(first).over(rest) : Header.lettered(width).over(records);
    }

    private static boolean isLowerCase(String cell) {
        return cell.matches("[a-z]++");
    }

    static Stream<List<String>> withoutBlanks(Stream<List<String>> rows) {
        return rows.filter(row -> !row.stream().allMatch(String::isBlank));
    }

    /**
     * The header's index, or -1. A header has only titles (rows of one cell) above it and a row of several cells below
     * it. Elsewhere a row counts only if it names both a key column and a text column.
     */
    static int headerRow(List<List<String>> top) {
        boolean belowTitles = true;
        for (int i = 0; i < top.size(); i++) {
            Optional<Header> header = Header.of(top.get(i));
            boolean aboveCells = i + 1 == top.size() ? i == 0 : !isTitle(top.get(i + 1));
            if ((belowTitles && aboveCells && (header.isPresent() || headsKeys(top.subList(i, top.size()))))
                    || header.filter(Header::isLocalization).isPresent()) {
                return i;
            }
            belowTitles &= isTitle(top.get(i));
        }
        return -1;
    }

    /** Whether the first of these rows has any word above keys, and then only languages or words such as "text". */
    private static boolean headsKeys(List<List<String>> rows) {
        List<String> first = rows.getFirst();
        List<List<String>> rest =
                rows.stream().skip(1).filter(row -> !isTitle(row)).toList();
        return !isTitle(first)
                && !Header.startWithKeys(List.of(first))
                && Header.startWithKeys(rest)
                && first.stream()
                        .skip(1)
                        .map(String::strip)
                        .filter(cell -> !cell.isEmpty())
                        .allMatch(Header::namesText);
    }

    private static boolean isTitle(List<String> row) {
        return filled(row.stream()) == 1;
    }

    private static long filled(Stream<String> cells) {
        return cells.filter(cell -> !cell.isBlank()).count();
    }

    private void add(List<String> row) {
        // A line with no separator may be the rest of a cell whose line break was not quoted.
        if (row.size() == 1 && header.width() > 1 && !separator.isEmpty()) {
            entries.add("", COMMENT.matcher(row.getFirst()).lookingAt() ? "" : Escapes.COMMON.read(row.getFirst()));
            return;
        }
        String key = keyOf(row);
        // A row that is too long has a separator in its text, and it is not known in which column.
        boolean overflows = !separator.isEmpty() && row.size() > width;
        boolean inOwnLanguage = languageColumn >= 0
                && languageColumn < row.size()
                && Languages.isUsual(row.get(languageColumn).strip());
        StringJoiner whole = new StringJoiner(separator);
        for (int column = 0; column < row.size(); column++) {
            Role role = roleOf(row, column);
            if (overflows && (column > 0 || role != Role.KEY)) {
                whole.add(row.get(column));
            } else if (role == Role.NOTE) {
                entries.addNote(key, header.heading(column), Escapes.COMMON.read(row.get(column)));
            } else if (role == Role.TEXT && !inOwnLanguage) {
                entries.add(key, columnName(column), Escapes.COMMON.read(row.get(column)));
            } else if (role == Role.TEXT && column != languageColumn) {
                entries.add(key, row.get(languageColumn).strip(), Escapes.COMMON.read(row.get(column)));
            }
        }
        if (overflows) {
            entries.add(key, overflowingColumn(), Escapes.COMMON.read(whole.toString()));
        }
    }

    /** Where a row that is too long is listed: in the only column of text, or else in none. */
    private String overflowingColumn() {
        return header.width() == 2 && header.role(0) != Role.TEXT ? columnName(1) : "";
    }

    private String columnName(int column) {
        String heading = header.heading(column);
        return !language.isEmpty() && Header.namesNoLanguage(heading) ? language : heading;
    }

    private Role roleOf(List<String> row, int column) {
        Role role = header.role(column);
        if (role != Role.LIKELY_KEY) {
            return role;
        }
        String cell = row.get(column).strip();
        return Header.isOneWord(cell) || cell.equals(header.heading(column)) ? Role.KEY : Role.TEXT;
    }

    private String keyOf(List<String> row) {
        for (int column : keyColumns) {
            boolean named = column < row.size() && !row.get(column).isBlank();
            if (named && (header.role(column) != Role.TEXT || !isTitle(row))) {
                return row.get(column).strip();
            }
        }
        return "";
    }
}
