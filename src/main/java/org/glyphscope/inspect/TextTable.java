package org.glyphscope.inspect;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Rows of words and numbers, for a terminal, a TSV file or the window. No cell may hold a tab or a line break.
 *
 * @param rows may be a lazy view
 */
public record TextTable(List<Column> columns, List<List<String>> rows) {
    private static final String GAP = "  ";

    /** @param numeric whether it is aligned right */
    public record Column(String title, boolean numeric) {}

    public static Column words(String title) {
        return new Column(title, false);
    }

    public static Column numbers(String title) {
        return new Column(title, true);
    }

    /** Lines with their columns aligned. The last column is not padded, so it may hold characters of any width. */
    public Stream<String> aligned() {
        int[] widths = new int[columns.size()];
        withHeader()
                .forEach(row -> Arrays.setAll(
                        widths, i -> Math.max(widths[i], row.get(i).length())));
        return withHeader().map(row -> {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(columns.get(i).numeric ? padding + row.get(i) : row.get(i) + padding)
                        .append(GAP);
            }
            return line.toString().stripTrailing();
        });
    }

    public Stream<String> tabSeparated() {
        return withHeader().map(row -> String.join("\t", row));
    }

    private Stream<List<String>> withHeader() {
        return Stream.concat(Stream.of(columns.stream().map(Column::title).toList()), rows.stream());
    }
}
