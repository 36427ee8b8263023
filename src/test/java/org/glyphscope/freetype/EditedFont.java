package org.glyphscope.freetype;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.glyphscope.freetype.face.Face;

/** An sfnt font taken apart into its tables, from which a test makes the kind of font that it needs. */
public final class EditedFont {
    private final Map<String, byte[]> tables = new TreeMap<>();

    public EditedFont(Path original) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(original));
        for (int i = 0; i < file.getChar(4); i++) {
            int entry = 12 + 16 * i;
            int start = file.getInt(entry + 8);
            String tag = new String(file.array(), entry, 4, StandardCharsets.ISO_8859_1);
            tables.put(tag, Arrays.copyOfRange(file.array(), start, start + file.getInt(entry + 12)));
        }
    }

    /** Sets hhea's line in font units, with no gap. The descent is positive. */
    public EditedFont withLine(int ascent, int descent) {
        table("hhea").putShort(4, (short) ascent).putShort(6, (short) -descent).putShort(8, (short) 0);
        return this;
    }

    /** Sets usWinAscent and usWinDescent. */
    public EditedFont withWinLine(int ascent, int descent) {
        table("OS/2").putShort(74, (short) ascent).putShort(76, (short) descent);
        return this;
    }

    /** For a glyph that has an entry of its own in hmtx. */
    public EditedFont withAdvance(int glyphIndex, int units) {
        table("hmtx").putShort(4 * glyphIndex, (short) units);
        return this;
    }

    public int unitsPerEm() {
        return table("head").getChar(18);
    }

    /** The table itself, to be read or changed in place. */
    ByteBuffer table(String tag) {
        return ByteBuffer.wrap(tables.get(tag));
    }

    EditedFont with(String tag, byte[] table) {
        tables.put(tag, table);
        return this;
    }

    public Path save(Path file) throws IOException {
        return Files.write(file, sfnt(0));
    }

    /** A collection of this font and another. */
    public Path saveWith(EditedFont second, Path file) throws IOException {
        byte[] first = sfnt(20);
        byte[] header = join("ttcf".getBytes(StandardCharsets.ISO_8859_1), u32(0x10000, 2, 20, 20 + first.length));
        return Files.write(file, join(header, first, second.sfnt(20 + first.length)));
    }

    Path saveAsWoff(Path file) throws IOException {
        ByteArrayOutputStream directory = new ByteArrayOutputStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        int start = 44 + 20 * tables.size();
        for (var table : tables.entrySet()) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (var deflater = new DeflaterOutputStream(packed)) {
                deflater.write(table.getValue());
            }
            byte[] stored = packed.size() < table.getValue().length ? packed.toByteArray() : table.getValue();
            directory.writeBytes(
                    u32(Face.tag(table.getKey()), start + body.size(), stored.length, table.getValue().length, 0));
            body.writeBytes(padded(stored));
        }
        byte[] header = u32(
                Face.tag("wOFF"), 0x10000, start + body.size(), tables.size() << 16, sfnt(0).length, 0, 0, 0, 0, 0, 0);
        return Files.write(file, join(header, directory.toByteArray(), body.toByteArray()));
    }

    static byte[] u8(int... values) {
        return bigEndian(1, values);
    }

    static byte[] u16(int... values) {
        return bigEndian(2, values);
    }

    static byte[] u24(int... values) {
        return bigEndian(3, values);
    }

    static byte[] u32(int... values) {
        return bigEndian(4, values);
    }

    /** Coordinates as glyf stores them: each from the one before. */
    static byte[] deltas(int[] places) {
        return u16(IntStream.range(0, places.length)
                .map(i -> places[i] - (i == 0 ? 0 : places[i - 1]))
                .toArray());
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private byte[] sfnt(int offsetInFile) {
        ByteArrayOutputStream directory = new ByteArrayOutputStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        int start = offsetInFile + 12 + 16 * tables.size();
        tables.forEach((tag, table) -> {
            directory.writeBytes(u32(Face.tag(tag), 0, start + body.size(), table.length));
            body.writeBytes(padded(table));
        });
        return join(u16(1, 0, tables.size(), 0, 0, 0), directory.toByteArray(), body.toByteArray());
    }

    private static byte[] padded(byte[] table) {
        return Arrays.copyOf(table, 4 * Math.ceilDiv(table.length, 4));
    }

    private static byte[] bigEndian(int size, int[] values) {
        byte[] bytes = new byte[size * values.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (values[i / size] >> (8 * (size - 1 - i % size)));
        }
        return bytes;
    }
}
