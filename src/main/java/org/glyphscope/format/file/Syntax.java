package org.glyphscope.format.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.MalformedException;
import org.glyphscope.format.bmfont.BinaryReader;
import org.glyphscope.format.bmfont.EntryScanner;
import org.glyphscope.format.bmfont.FontBuilderEntries;
import org.glyphscope.format.descriptor.Descriptor;
import org.glyphscope.io.DeclaredEncoding;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;
import org.jspecify.annotations.Nullable;

/** The ways in which a descriptor is spelled, told apart by content. */
public enum Syntax {
    BINARY,
    TEXT,
    XML,
    FONTBUILDER_XML,
    JSON;

    /** How many bytes from a file's start are enough to recognize its syntax. */
    public static final int SNIFFED_BYTES = 16_384;

    private static final Pattern TEXT_START = Pattern.compile("(?im)^\\h*+(info|common)\\h++[a-z]++\\h*+=");
    private static final Pattern XML_START = Pattern.compile("(?i)<(info|common|char)\\s");
    private static final Pattern JSON_START = Pattern.compile("(?m)^\\h*+\\{");
    private static final Pattern JSON_KEY = Pattern.compile(
            "(?i)\"(xadvance|xoffset|chnl|scaleW|stretchH|amount|planeBounds|yOrigin|emSize|unicode1?|index1)\"\\s*+:");

    /** Null for a file that is no descriptor. */
    public static @Nullable Syntax of(byte[] start) {
        if (start.length >= 4 && start[0] == 'B' && start[1] == 'M' && start[2] == 'F' && start[3] < ' ') {
            return BINARY;
        }
        String text = decode(start).replace("\0", "").stripLeading();
        if (text.startsWith("<")) {
            if (FontBuilderEntries.recognizes(text)) {
                return FONTBUILDER_XML;
            }
            return XML_START.matcher(text).find() ? XML : null;
        }
        if (JSON_START.matcher(text).find()) {
            return JSON_KEY.matcher(text).find() ? JSON : null;
        }
        return TEXT_START.matcher(text).find() ? TEXT : null;
    }

    public static Descriptor read(byte[] bytes, Path file) {
        return read(bytes, file, false);
    }

    /** Only the header and the pages are sure to be whole, which is far quicker for a large descriptor. */
    public static Descriptor readPages(byte[] bytes, Path file) {
        return read(bytes, file, true);
    }

    private static Descriptor read(byte[] bytes, Path file, boolean abridged) {
        Syntax syntax = of(Arrays.copyOf(bytes, Math.min(bytes.length, SNIFFED_BYTES)));
        if (syntax == null) {
            throw new BadInputException(file + " is not a BMFont or msdf-atlas-gen descriptor.");
        }
        try {
            return switch (syntax) {
                case BINARY -> BinaryReader.read(bytes);
                case TEXT -> EntryScanner.readText(text(bytes), abridged);
                case XML -> EntryScanner.readXml(text(bytes));
                case FONTBUILDER_XML -> FontBuilderEntries.read(text(bytes));
                case JSON -> JsonReader.read(text(bytes), FileNames.stem(file));
            };
        } catch (MalformedException e) {
            throw e.in(file);
        }
    }

    private static String text(byte[] bytes) {
        String text = decode(bytes);
        if (text.lastIndexOf('\0', 1) >= 0) {
            throw new MalformedException(1, "it is UTF-16 without a byte-order mark, so save it as UTF-8");
        }
        return text;
    }

    /** Lenient, so that a face name in a legacy code page costs only its own letters. */
    public static String decode(byte[] bytes) {
        return InputFiles.lenientText(bytes, DeclaredEncoding.XML.in(bytes).orElse(StandardCharsets.UTF_8));
    }
}
