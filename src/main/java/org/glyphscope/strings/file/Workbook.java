package org.glyphscope.strings.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.error.MalformedException;
import org.glyphscope.io.InputFiles;
import org.glyphscope.strings.Languages;

/** An Excel workbook. Each sheet, hidden or not, is a table of its own, and may be named for its language. */
final class Workbook {
    /** How a workbook spells a character that XML cannot hold, and how some writers spell others too. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    /** Each cell adds this to the unpacked size, because even a blank cell, which is not stored, takes time. */
    private static final int CELL_BYTES = 4;

    private final Path file;
    private long unpacked;

    private Workbook(Path file) {
        this.file = file;
    }

    static void read(Entries entries) {
        Workbook workbook = new Workbook(entries.file());
        byte[] bytes = InputFiles.bytes(entries.file(), Limit.TEXT_FILE_BYTES);
        if (bytes.length == 0) {
            throw new MalformedException(0, "it is empty");
        }
        try {
            workbook.measureParts();
            workbook.readSheets(bytes, entries);
        } catch (BadInputException e) {
            throw e;
        } catch (IOException | RuntimeException _) { // The library has no one exception for a damaged part.
            throw new MalformedException(0, "it is not an xlsx workbook, or it is damaged or has a password");
        }
    }

    /** A zip's own account of its sizes may be false, so each part is unpacked and counted before any is parsed. */
    private void measureParts() throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry part : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(part)) {
                    count(IOUtils.copyLarge(in, OutputStream.nullOutputStream(), 0, Limit.WORKBOOK_BYTES.most() + 1));
                }
            }
        }
    }

    /** Beside a sheet with keys, one that is only a column of lines is a cover or a readme. Its name is its column. */
    private void readSheets(byte[] bytes, Entries entries) throws IOException {
        Map<String, Entries> sheets = new LinkedHashMap<>();
        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
            for (Sheet sheet : book.getSheets().toList()) {
                try (Stream<Row> rows = sheet.openStream()) {
                    String name = sheet.getName();
                    Entries found = sheets.computeIfAbsent(name, _ -> new Entries(file));
                    StringTable.read(rows.map(this::cells), "", Languages.isUsual(name) ? name : "", found);
                }
            }
        }
        boolean keyed = sheets.values().stream().anyMatch(Entries::hasKeysOrColumns);
        sheets.forEach((name, sheet) -> {
            if (keyed && !sheet.hasKeysOrColumns()) {
                sheet.toList().forEach(line -> entries.addNote("", name, line.text()));
            } else {
                entries.addAll(sheet);
            }
        });
    }

    /** Any number of cells may share one long string, so each counts toward the limit again. */
    private List<String> cells(Row row) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < row.getCellCount(); column++) {
            String text = row.getCellText(column);
            count(CELL_BYTES + text.length());
            cells.add(text.contains("_x") ? unescaped(text) : text);
        }
        return cells;
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    private void count(long bytes) {
        unpacked += bytes;
        if (unpacked > Limit.WORKBOOK_BYTES.most()) {
            throw Limit.WORKBOOK_BYTES.exceededBy(file);
        }
    }
}
