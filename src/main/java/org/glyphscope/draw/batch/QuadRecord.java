package org.glyphscope.draw.batch;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.glyphscope.words.Words;

/**
 * A quad's record as the GPU is given it, or one of its four vertices.
 *
 * @param fields each field's value by its name, in the order of the bytes
 * @param bytes in hexadecimal, little-endian, with a space after each field
 */
public record QuadRecord(int quad, Map<String, Double> fields, String bytes) {
    /** The record of a frame's quad, or its four vertices. */
    public static List<QuadRecord> of(Frame frame, int quad) {
        int within = quad;
        for (DrawList list : frame.lists()) {
            if (within < list.quadCount()) {
                return read(list, within, quad);
            }
            within -= list.quadCount();
        }
        throw new IndexOutOfBoundsException(quad);
    }

    /** "x 12  y 5  sprite 73  color 0". */
    public String values() {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + " " + Words.number(field.getValue(), 4))
                .collect(Collectors.joining("  "));
    }

    private static List<QuadRecord> read(DrawList list, int within, int quad) {
        Encoding encoding = list.encoding();
        ByteBuffer bytes = ByteBuffer.allocate(encoding.bytes()).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(list.words(), within * encoding.words(), encoding.words());
        List<String> names =
                switch (encoding) {
                    case INDEXED -> List.of("x", "y", "sprite", "color");
                    case RECTANGLE -> List.of("x", "y", "w", "h", "u", "v", "uw", "vh");
                    case VERTICES -> List.of("x", "y", "u", "v", "r", "g", "b", "a");
                };
        List<QuadRecord> records = new ArrayList<>();
        while (bytes.hasRemaining()) {
            Map<String, Double> fields = new LinkedHashMap<>();
            StringJoiner hex = new StringJoiner(" ");
            for (String name : names) {
                int start = bytes.position();
                fields.put(
                        name, encoding == Encoding.INDEXED ? sixteenBits(bytes, fields.size() < 2) : bytes.getFloat());
                hex.add(HexFormat.of().formatHex(bytes.array(), start, bytes.position()));
            }
            records.add(new QuadRecord(quad, fields, hex.toString()));
        }
        return records;
    }

    private static double sixteenBits(ByteBuffer bytes, boolean signed) {
        return signed ? bytes.getShort() : Short.toUnsignedInt(bytes.getShort());
    }
}
