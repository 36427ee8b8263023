package org.glyphscope.strings.file;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.strings.file.Header.Role;

/** Rows of cells as entries. In a table with no header, every cell is text. */
final class StringTable {
    /** How many rows at the top are searched for the header. Blank ones do not count. */
    static final int TOP_ROWS = 16;

    private static final Pattern COMMENT = Pattern.compile("#|//");
    private static final Header NO_HEADER = new Header(List.of(), List.of());

    private final Header header;
    private final String separator;
    private final int width;
    private final Entries entries;

    private StringTable(Header header, List<List<String>> firstRows, String separator, Entries entries) {
        this.header = header;
        this.separator = separator;
        this.entries = entries;
        int narrowest = firstRows.stream().mapToInt(List::size).min().orElse(0);
        // A separator after each row's last cell widens them all alike, and with blank cells.
        boolean padded = firstRows.stream().allMatch(row -> filled(row.stream().skip(header.width())) == 0);
        this.width = header.width() == 0 || padded ? Math.max(header.width(), narrowest) : header.width();
    }

    /** @param separator what stood between the cells in the file; empty for a spreadsheet */
    static void read(Stream<List<String>> all, String separator, Entries entries) {
        Iterator<List<String>> rows = withoutBlanks(all).iterator();
        List<List<String>> top = new ArrayList<>();
        while (top.size() < TOP_ROWS && rows.hasNext()) {
            top.add(rows.next());
        }
        int at = headerRow(top);
        StringTable above = new StringTable(NO_HEADER, top, separator, entries);
        top.stream().limit(Math.max(0, at)).filter(row -> !isTitle(row)).forEach(above::add);
        List<List<String>> below = top.subList(at + 1, top.size());
        StringTable table =
                at < 0 ? above : new StringTable(Header.of(top.get(at)).orElseThrow(), below, separator, entries);
        below.forEach(table::add);
        rows.forEachRemaining(table::add);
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
            if (header.isPresent()
                    && ((belowTitles && aboveCells) || header.get().isLocalization())) {
                return i;
            }
            belowTitles &= isTitle(top.get(i));
        }
        return -1;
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
        StringJoiner whole = new StringJoiner(separator);
        for (int column = 0; column < row.size(); column++) {
            if (overflows && (column > 0 || header.role(column) != Role.KEY)) {
                whole.add(row.get(column));
            } else if (header.role(column) == Role.TEXT) {
                entries.add(key, header.heading(column), Escapes.COMMON.read(row.get(column)));
            }
        }
        entries.add(key, Escapes.COMMON.read(whole.toString()));
    }

    private String keyOf(List<String> row) {
        for (int column = 0; column < row.size(); column++) {
            if (header.role(column) == Role.KEY && !row.get(column).isBlank()) {
                return row.get(column).strip();
            }
        }
        return "";
    }
}
