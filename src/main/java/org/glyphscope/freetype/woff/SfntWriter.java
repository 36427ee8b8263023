package org.glyphscope.freetype.woff;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays tables out as a font file for FreeType and HarfBuzz. Neither reads checksums, so those are left at 0. */
final class SfntWriter {
    /** The tag "ttcf". */
    static final int COLLECTION = 0x74746366;

    /** It is equal only to itself, so a table that fonts share is written once. */
    static final class SfntTable {
        final String tag;
        byte[] data = {};

        SfntTable(String tag) {
            this.tag = tag;
        }
    }

    record Directory(int flavor, List<SfntTable> tables) {}

    private SfntWriter() {}

    static int directoryBytes(int tables) {
        return 12 + 16 * tables;
    }

    static byte[] write(List<Directory> fonts, boolean collection) {
        int header = collection ? 12 + 4 * fonts.size() : 0;
        int size = header
                + fonts.stream()
                        .mapToInt(font -> directoryBytes(font.tables.size()))
                        .sum();
        Map<SfntTable, Integer> offsets = new LinkedHashMap<>();
        for (Directory font : fonts) {
            for (SfntTable table : font.tables) {
                if (offsets.putIfAbsent(table, size) == null) {
                    size += (table.data.length + 3) & ~3;
                }
            }
        }
        ByteBuffer file = ByteBuffer.allocate(size);
        if (collection) {
            file.putInt(COLLECTION).putInt(0x10000).putInt(fonts.size()).position(header);
        }
        for (int i = 0; i < fonts.size(); i++) {
            if (collection) {
                file.putInt(12 + 4 * i, file.position());
            }
            writeDirectory(fonts.get(i), offsets, file);
        }
        offsets.forEach((table, offset) -> file.put(offset, table.data));
        return file.array();
    }

    private static void writeDirectory(Directory font, Map<SfntTable, Integer> offsets, ByteBuffer file) {
        int count = font.tables.size();
        int searched = Integer.highestOneBit(count);
        file.putInt(font.flavor)
                .putShort((short) count)
                .putShort((short) (16 * searched))
                .putShort((short) Integer.numberOfTrailingZeros(searched))
                .putShort((short) (16 * (count - searched)));
        font.tables.stream()
                .sorted(Comparator.comparing(table -> table.tag))
                .forEach(table -> file.put(table.tag.getBytes(StandardCharsets.ISO_8859_1))
                        .putInt(0)
                        .putInt(offsets.getOrDefault(table, 0))
                        .putInt(table.data.length));
    }
}
