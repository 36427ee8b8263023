package org.glyphscope.strings.file;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.error.MalformedException;
import org.glyphscope.io.DeclaredEncoding;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;
import org.glyphscope.unicode.CodePage;

/** Reads a localisation file of any kind. Its extension says which, and failing that its first line. */
public final class StringFile {
    private static final Set<String> PO = Set.of("po", "pot");

    private StringFile() {}

    /**
     * The strings in the file's order.
     *
     * @param encoding for a file that names none of its own, by a byte-order mark or a declaration
     */
    public static List<StringEntry> read(Path file, Charset encoding) {
        Entries entries = new Entries(file);
        String extension = FileNames.extension(file);
        try {
            switch (extension) {
                case "xlsx", "xlsm" -> Workbook.read(entries);
                case "xls", "xlsb", "ods", "numbers" ->
                    throw new MalformedException(0, "this kind of spreadsheet is not read, so save it as xlsx or CSV");
                case "mo" -> throw new MalformedException(0, "it is compiled, so give the PO file that it came from");
                default -> readText(extension, encoding, entries);
            }
        } catch (MalformedException e) {
            throw e.in(file);
        }
        return entries.toList();
    }

    private static void readText(String extension, Charset given, Entries entries) {
        byte[] bytes = InputFiles.bytes(entries.file(), Limit.TEXT_FILE_BYTES);
        Optional<Charset> declared = (PO.contains(extension) ? DeclaredEncoding.PO : DeclaredEncoding.XML).in(bytes);
        Charset encoding = declared.orElse(given);
        String text = InputFiles.strictText(bytes, encoding)
                .orElseThrow(() -> new BadInputException(entries.file() + " is not " + CodePage.nameOf(encoding)
                        + (declared.isPresent()
                                ? " text, though it says so: correct the encoding that it declares."
                                : " text: save it as UTF-8, or name its encoding with --encoding.")));
        if (PO.contains(extension)) {
            PoCatalog.read(text, encoding, entries);
            return;
        }
        switch (text.stripLeading().startsWith("<?xml") ? "xml" : extension) {
            case "csv" -> DelimitedText.read(text, ',', entries);
            case "tsv", "tab" -> DelimitedText.read(text, '\t', entries);
            case "json", "jsonc", "json5", "arb" -> JsonStrings.read(text, extension, entries);
            case "yml", "yaml", "asset" -> readYaml(text, entries);
            case "xml", "xlf", "xliff", "resx", "resw" -> XmlStrings.read(text, extension, entries);
            case "strings" -> AppleStrings.read(text, entries);
            case "properties" -> PropertyStrings.read(text, entries);
            default -> readByContent(text, entries);
        }
    }

    private static void readYaml(String text, Entries entries) {
        if (ParadoxStrings.recognizes(text)) {
            ParadoxStrings.read(text, entries);
        } else {
            YamlStrings.read(text, entries);
        }
    }

    /** Unity's scenes and prefabs are YAML, and Excel saves "Unicode text" as a .txt file of tabs. */
    private static void readByContent(String text, Entries entries) {
        if (text.startsWith("%YAML")) {
            YamlStrings.read(text, entries);
        } else if (text.indexOf('\t') >= 0 && DelimitedText.isTabbedTable(text)) {
            DelimitedText.read(text, '\t', entries);
        } else {
            entries.addLiteral("", "", text.replaceFirst("(\r\n|\n|\r)\\z", ""));
        }
    }
}
