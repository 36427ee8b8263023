package org.glyphscope.freetype.woff;

import java.nio.ByteBuffer;
import org.glyphscope.error.FontDataException;

/** Reads WOFF2's data types in order. Reading past the end throws {@link FontDataException}. */
final class WoffStream {
    private final ByteBuffer bytes;

    WoffStream(ByteBuffer bytes) {
        this.bytes = bytes.slice();
    }

    WoffStream(byte[] bytes) {
        this(ByteBuffer.wrap(bytes));
    }

    int u8() {
        return having(1).get() & 0xFF;
    }

    int u16() {
        return having(2).getChar();
    }

    int i16() {
        return having(2).getShort();
    }

    long u32() {
        return Integer.toUnsignedLong(having(4).getInt());
    }

    /** A 255UInt16, whose three highest first bytes announce more. */
    int shortCount() {
        int first = u8();
        return switch (first) {
            case 253 -> u16();
            case 254 -> 506 + u8();
            case 255 -> 253 + u8();
            default -> first;
        };
    }

    /** A UIntBase128: up to five bytes of seven bits, the most significant first. */
    long base128() {
        long value = 0;
        for (int i = 0; i < 5; i++) {
            int next = u8();
            value = (value << 7) | (next & 0x7F);
            if (next < 0x80) {
                return value;
            }
        }
        throw new FontDataException("a table's length is malformed");
    }

    byte[] bytes(long count) {
        ByteBuffer from = having(count);
        byte[] taken = new byte[(int) count];
        from.get(taken);
        return taken;
    }

    /** The next bytes as a stream of their own. */
    WoffStream part(long count) {
        WoffStream part = new WoffStream(having(count).slice(bytes.position(), (int) count));
        bytes.position(bytes.position() + (int) count);
        return part;
    }

    private ByteBuffer having(long count) {
        if (count > bytes.remaining()) {
            throw new FontDataException("its data ends early");
        }
        return bytes;
    }
}
