package org.glyphscope.strings.file;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.error.MalformedException;
import org.glyphscope.io.DeclaredEncoding;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;
import org.glyphscope.strings.StringCatalog;
import org.glyphscope.unicode.Characters;
import org.glyphscope.unicode.CodePage;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** Reads a localisation file of any kind. Its extension says which, and failing that its first line. */
public final class StringFile {
    private static final Set<String> PO = Set.of("po", "pot");
    private static final Set<String> ONLY_TABLES = Set.of(
            "csv",
            "tsv",
            "tab",
            "xlsx",
            "xlsm",
            "xls",
            "ods",
            "po",
            "pot",
            "mo",
            "jsonc",
            "json5",
            "arb",
            "yml",
            "yaml",
            "asset",
            "xlf",
            "xliff",
            "resx",
            "resw",
            "strings",
            "properties");

    private static final int SNIFFED_BYTES = 4096;

    private final Path file;
    private final Charset givenEncoding;
    private final UnaryOperator<Path> declared;
    private final Entries entries;

    private StringFile(Path file, Charset givenEncoding, UnaryOperator<Path> declared) {
        this.file = file;
        this.givenEncoding = givenEncoding;
        this.declared = declared;
        entries = new Entries(file);
    }

    /**
     * The strings of these files, of which at least one must have some.
     *
     * @param encoding for a file that names none of its own, by a byte-order mark or a declaration
     * @param declared hears each file before it is read, and returns it
     */
    public static StringCatalog read(List<Path> files, Charset encoding, UnaryOperator<Path> declared) {
        StringCatalog all = StringCatalog.join(files.stream()
                .distinct()
                .map(file -> new StringFile(file, encoding, declared).read().toCatalog(nameAmong(files, file)))
                .toList());
        if (!files.isEmpty() && all.strings().isEmpty()) {
            throw new BadInputException(
                    Words.list(files.stream().map(Path::toString).toList()) + (files.size() == 1 ? " holds" : " hold")
                            + " no strings. Keys, headings and comments are not text.");
        }
        return all;
    }

    /** Whether a file's name is that of a string table, and of no kind of font, atlas or project. */
    public static boolean hasTableName(Path file) {
        return ONLY_TABLES.contains(FileNames.extension(file));
    }

    /** Whether a file is one of Unity's string tables, and not some other asset. */
    public static boolean isUnityTable(Path file) {
        return InputFiles.lenientText(InputFiles.start(file, SNIFFED_BYTES), StandardCharsets.UTF_8)
                .contains("m_LocaleId:");
    }

    /** A file's name, after as many of its folders as tell it from the others. */
    private static String nameAmong(List<Path> files, Path file) {
        int count = file.getNameCount();
        return IntStream.range(0, count)
                .mapToObj(folders -> file.subpath(count - 1 - folders, count))
                .filter(ending -> files.stream().noneMatch(other -> !other.equals(file) && other.endsWith(ending)))
                .findFirst()
                .orElse(file)
                .toString()
                .replace(file.getFileSystem().getSeparator(), "/");
    }

    private Entries read() {
        String extension = FileNames.extension(declared.apply(file));
        try {
            switch (extension) {
                case "xlsx", "xlsm" -> Workbook.read(entries);
                case "xls", "xlsb", "ods", "numbers" ->
                    throw new MalformedException(0, "this kind of spreadsheet is not read, so save it as xlsx or CSV");
                case "mo" -> throw new MalformedException(0, "it is compiled, so give the PO file that it came from");
                default -> readText(extension);
            }
        } catch (MalformedException e) {
            throw e.in(file);
        }
        return entries;
    }

    private void readText(String extension) {
        byte[] bytes = InputFiles.bytes(file, Limit.TEXT_FILE_BYTES);
        Optional<Charset> own = (PO.contains(extension) ? DeclaredEncoding.PO : DeclaredEncoding.XML).in(bytes);
        Charset encoding = own.orElse(givenEncoding);
        String text = InputFiles.strictText(bytes, encoding)
                .orElseThrow(() -> new BadInputException(Wording.of(
                        file,
                        " is not ",
                        CodePage.nameOf(encoding),
                        own.isPresent()
                                ? " text, though it says so: correct the encoding that it declares."
                                : Wording.of(
                                        " text: save it as UTF-8, or name its encoding",
                                        Wording.aside("--encoding"),
                                        "."))));
        if (text.chars().allMatch(Characters::isNewline)) {
            throw new MalformedException(0, "it is empty");
        }
        if (PO.contains(extension)) {
            PoCatalog.read(text, encoding, entries);
            return;
        }
        switch (text.stripLeading().startsWith("<?xml") ? "xml" : extension) {
            case "csv" -> DelimitedText.read(text, ',', entries);
            case "tsv", "tab" -> DelimitedText.read(text, '\t', entries);
            case "json", "jsonc", "json5", "arb" -> JsonStrings.read(text, extension, entries);
            case "yml", "yaml", "asset" -> readYaml(text);
            case "xml", "xlf", "xliff", "resx", "resw" -> XmlStrings.read(text, extension, entries);
            case "strings" -> AppleStrings.read(text, entries);
            case "properties" -> PropertyStrings.read(text, entries);
            default -> readByContent(text);
        }
    }

    private void readYaml(String text) {
        if (ParadoxStrings.recognizes(text)) {
            ParadoxStrings.read(text, entries);
        } else {
            YamlStrings.read(
                    text,
                    other -> InputFiles.text(declared.apply(other), Limit.TEXT_FILE_BYTES, givenEncoding),
                    entries);
        }
    }

    /** Unity's scenes and prefabs are YAML, and Excel saves "Unicode text" as a .txt file of tabs. */
    private void readByContent(String text) {
        if (text.startsWith("%YAML")) {
            readYaml(text);
        } else if (text.indexOf('\t') >= 0 && DelimitedText.isTabbedTable(text)) {
            DelimitedText.read(text, '\t', entries);
        } else {
            entries.addPlainText(text.replaceFirst("(\r\n|\n|\r)\\z", ""));
        }
    }
}
