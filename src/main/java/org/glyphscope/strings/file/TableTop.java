package org.glyphscope.strings.file;

import java.util.List;
import java.util.Optional;
import org.glyphscope.strings.Languages;

/**
 * The first rows of a table, among which are its titles and its header if it has any.
 *
 * @param rows none is blank
 */
record TableTop(List<List<String>> rows) {
    /** How many rows are searched for the header. */
    static final int ROWS = 16;

    /** A row with one cell that is not blank. */
    static boolean isTitle(List<String> row) {
        return row.stream().filter(cell -> !cell.isBlank()).count() == 1;
    }

    /**
     * The header's index, or -1. A header has only titles above it and a row of several cells below it. Elsewhere a row
     * counts only if it names both a key column and a text column.
     */
    int headerRow() {
        boolean belowTitles = true;
        for (int i = 0; i < rows.size(); i++) {
            Optional<Header> header = Header.of(rows.get(i));
            boolean aboveCells = i + 1 == rows.size() ? i == 0 : !isTitle(rows.get(i + 1));
            if ((belowTitles && aboveCells && (header.isPresent() || headsKeys(i)))
                    || header.filter(Header::isLocalization).isPresent()) {
                return i;
            }
            belowTitles &= isTitle(rows.get(i));
        }
        return -1;
    }

    /** What the columns are called and what they hold, by the row that {@link #headerRow} gave. */
    Header header(int row) {
        if (row < 0) {
            return guessedHeader();
        }
        return Header.of(rows.get(row))
                .orElseGet(() -> Header.naming(rows.get(row)))
                .over(records(row + 1));
    }

    /** Whether a row has any word above keys, and then only languages or words such as "text". */
    private boolean headsKeys(int row) {
        List<String> cells = rows.get(row);
        return !isTitle(cells)
                && standsAboveKeys(cells, records(row + 1))
                && cells.stream()
                        .skip(1)
                        .map(String::strip)
                        .filter(cell -> !cell.isEmpty())
                        .allMatch(Header::namesText);
    }

    /**
     * With no plain header, the first row names the columns if it names languages, or has a heading above keys. It stays
     * text as well, since "LANGUAGE,English,Deutsch" may be a string like any other.
     */
    private Header guessedHeader() {
        List<List<String>> records = records(0);
        if (2 * records.size() <= rows.size()) {
            return Header.lettered(0);
        }
        List<String> first = records.getFirst();
        List<List<String>> rest = records.subList(1, records.size());
        long languages = first.stream()
                .skip(1)
                .map(String::strip)
                .filter(Languages::isUsual)
                .count();
        // A word in small letters is more likely one more key, as "quit" is beside "menu.start".
        if (languages > 1 || (standsAboveKeys(first, rest) && !first.getFirst().matches("[a-z]++"))) {
            return Header.naming(first).over(rest);
        }
        return Header.lettered(records.stream().mapToInt(List::size).min().orElse(0))
                .over(records);
    }

    private static boolean standsAboveKeys(List<String> row, List<List<String>> below) {
        return !Header.startWithKeys(List.of(row)) && Header.startWithKeys(below);
    }

    /** The rows from this one on that are not titles. */
    private List<List<String>> records(int first) {
        return rows.stream().skip(first).filter(row -> !isTitle(row)).toList();
    }
}
