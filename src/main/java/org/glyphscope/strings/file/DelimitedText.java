package org.glyphscope.strings.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.error.MalformedException;

/** CSV and TSV. A spreadsheet chooses the separator by the machine's language, whatever the file is called. */
final class DelimitedText {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern EXCELS_HINT = Pattern.compile("(?i)\"?sep=([,;\t|])\"?(?=[\r\n])");
    private static final Pattern LINE_NUMBER = Pattern.compile("line (\\d{1,9})");
    /** No text has this character, so as the quote it leaves every real quote as it is. */
    private static final char NO_QUOTE = '\0';

    private DelimitedText() {}

    /** @param expected the separator that the file's name suggests */
    static void read(String whole, char expected, Entries entries) {
        Matcher hint = EXCELS_HINT.matcher(whole);
        boolean hinted = hint.lookingAt();
        String text = hinted ? whole.substring(hint.end()) : whole;
        char separator = hinted ? hint.group(1).charAt(0) : separator(text, expected);
        // Many writers of TSV never quote, and then a line of dialogue may start with a quote.
        char quote = separator == '\t' && !isWellQuoted(text, separator) ? NO_QUOTE : '"';
        try {
            Stream<List<String>> rows = rows(text, separator, quote);
            StringTable.read(
                    isSpaced(text, separator) ? rows.map(DelimitedText::unspaced) : rows,
                    String.valueOf(separator),
                    "",
                    entries);
        } catch (CsvParseException e) {
            Matcher line = LINE_NUMBER.matcher(String.valueOf(e.getMessage()));
            throw new MalformedException(
                    line.find() ? Integer.parseInt(line.group(1)) : 0,
                    "a cell that starts with a quote must end with one, and each quote inside it must be doubled");
        }
    }

    /** Whether a text of no known kind has a header of tabs, and rows of the same length below it. */
    static boolean isTabbedTable(String text) {
        List<List<String>> firstRows = firstRows(text, '\t');
        int header = new TableTop(firstRows).headerRow();
        return header >= 0 && isRectangular(firstRows.subList(header, firstRows.size()));
    }

    /** The separator that gives a header, or else the one that gives rows of equal length. */
    private static char separator(String text, char expected) {
        List<Character> candidates = Stream.concat(Stream.of(expected), SEPARATORS.stream())
                .distinct()
                .toList();
        return candidates.stream()
                .filter(separator -> new TableTop(firstRows(text, separator)).headerRow() >= 0)
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(separator -> isRectangular(firstRows(text, separator)))
                        .findFirst())
                .orElse(expected);
    }

    /** Whether a space follows each separator of the first row that has any, as in a table that was typed by hand. */
    private static boolean isSpaced(String text, char separator) {
        return firstRows(text, separator).stream()
                .map(row -> row.stream().skip(1).filter(cell -> !cell.isBlank()).toList())
                .filter(cells -> !cells.isEmpty())
                .limit(1)
                .anyMatch(cells -> cells.stream().allMatch(cell -> cell.startsWith(" ")));
    }

    private static List<String> unspaced(List<String> row) {
        return row.stream().map(String::stripLeading).toList();
    }

    private static boolean isRectangular(List<List<String>> rows) {
        return rows.size() > 1
                && rows.getFirst().size() > 1
                && rows.stream().allMatch(row -> row.size() == rows.getFirst().size());
    }

    /** The first rows, or as many of them as come before a stray quote. */
    private static List<List<String>> firstRows(String text, char separator) {
        Stream.Builder<List<String>> firstRows = Stream.builder();
        try {
            StringTable.withoutBlanks(rows(text, separator, '"'))
                    .limit(TableTop.ROWS)
                    .forEach(firstRows);
        } catch (CsvParseException _) {
            // With the wrong separator most quotes look stray. With the right one, reading reports it.
        }
        return firstRows.build().toList();
    }

    private static boolean isWellQuoted(String text, char separator) {
        try {
            rows(text, separator, '"').forEach(_ -> {});
            return true;
        } catch (CsvParseException _) {
            return false;
        }
    }

    private static Stream<List<String>> rows(String text, char separator, char quote) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quote)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(text)
                .stream()
                .map(CsvRecord::getFields);
    }
}
