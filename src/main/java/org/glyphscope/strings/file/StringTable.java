package org.glyphscope.strings.file;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.strings.Languages;
import org.glyphscope.strings.file.Header.Role;

/** Rows of cells as entries. In a table with no header, every cell is text but for a first column of keys. */
final class StringTable {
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
        boolean padded = firstRows.stream().allMatch(row -> isBlankFrom(row, header.width()));
        this.width = header.width() == 0 || padded ? Math.max(header.width(), narrowest) : header.width();
    }

    /**
     * @param separator what stood between the cells in the file; empty for a spreadsheet
     * @param language that of a column whose heading names none; may be empty
     */
    static void read(Stream<List<String>> all, String separator, String language, Entries entries) {
        Iterator<List<String>> rows = withoutBlanks(all).iterator();
        List<List<String>> top = new ArrayList<>();
        while (top.size() < TableTop.ROWS && rows.hasNext()) {
            top.add(rows.next());
        }
        TableTop start = new TableTop(top);
        int at = start.headerRow();
        List<List<String>> below = top.subList(at + 1, top.size());
        StringTable above = new StringTable(Header.lettered(0), top, separator, language, entries);
        top.stream()
                .limit(Math.max(0, at))
                .filter(row -> !TableTop.isTitle(row))
                .forEach(above::add);
        StringTable table = new StringTable(start.header(at), below, separator, language, entries);
        below.forEach(table::add);
        rows.forEachRemaining(table::add);
    }

    static Stream<List<String>> withoutBlanks(Stream<List<String>> rows) {
        return rows.filter(row -> !isBlankFrom(row, 0));
    }

    private static boolean isBlankFrom(List<String> row, int column) {
        return row.stream().skip(column).allMatch(String::isBlank);
    }

    private void add(List<String> row) {
        // A line with no separator may be the rest of a cell whose line break was not quoted.
        if (row.size() == 1 && header.width() > 1 && !separator.isEmpty()) {
            entries.add("", COMMENT.matcher(row.getFirst()).lookingAt() ? "" : Escapes.COMMON.read(row.getFirst()));
            return;
        }
        String key = keyOf(row);
        boolean overflows = overflows(row);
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

    /**
     * A row that is too long has a separator in its text, and it is not known in which column. Blank cells at its end
     * count only where they may have pushed text into a column that is left out.
     */
    private boolean overflows(List<String> row) {
        return !separator.isEmpty()
                && row.size() > width
                && (header.width() == 0 || header.roles().contains(Role.NOTE) || !isBlankFrom(row, width));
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
            if (named && (header.role(column) != Role.TEXT || !TableTop.isTitle(row))) {
                return row.get(column).strip();
            }
        }
        return "";
    }
}
