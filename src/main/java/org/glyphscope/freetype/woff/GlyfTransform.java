package org.glyphscope.freetype.woff;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.IntSummaryStatistics;
import org.glyphscope.error.FontDataException;
import org.glyphscope.error.Limit;

/** Rebuilds the glyf and loca tables from the seven streams that WOFF2 splits the outlines into (5.1 to 5.3). */
final class GlyfTransform {
    // The flags of a simple glyph's point. Those for y are the ones for x, shifted left by one.
    private static final int ON_CURVE = 0x01;
    private static final int X_IS_BYTE = 0x02;
    private static final int REPEATS = 0x08;
    private static final int X_IS_SAME_OR_POSITIVE = 0x10;
    private static final int OVERLAPS = 0x40;

    // The flags of a composite glyph's component.
    private static final int WORD_ARGUMENTS = 0x01;
    private static final int ONE_SCALE = 0x08;
    private static final int MORE_COMPONENTS = 0x20;
    private static final int TWO_SCALES = 0x40;
    private static final int MATRIX = 0x80;
    private static final int HAS_INSTRUCTIONS = 0x100;

    private record Delta(int x, int y) {}

    private final WoffStream pointCounts;
    private final WoffStream pointFlags;
    private final WoffStream coordinates;
    private final WoffStream components;
    private final WoffStream boxes;
    private final WoffStream instructions;
    private final boolean longOffsets;
    private final ByteArrayOutputStream glyf = new ByteArrayOutputStream();
    private final ByteBuffer loca;

    GlyfTransform(byte[] transformed) {
        WoffStream table = new WoffStream(transformed);
        table.part(2); // Reserved.
        boolean marksOverlaps = (table.u16() & 1) != 0;
        int glyphCount = table.u16();
        longOffsets = table.u16() != 0;
        WoffStream lengths = table.part(7 * 4);
        WoffStream contourCounts = table.part(lengths.u32());
        pointCounts = table.part(lengths.u32());
        pointFlags = table.part(lengths.u32());
        coordinates = table.part(lengths.u32());
        components = table.part(lengths.u32());
        boxes = table.part(lengths.u32());
        instructions = table.part(lengths.u32());
        byte[] hasBox = boxes.bytes(4L * Math.ceilDiv(glyphCount, 32));
        byte[] overlaps = marksOverlaps ? table.bytes(Math.ceilDiv(glyphCount, 8)) : new byte[hasBox.length];
        loca = ByteBuffer.allocate((glyphCount + 1) * (longOffsets ? 4 : 2));
        markOffset();
        for (int glyph = 0; glyph < glyphCount; glyph++) {
            int contours = contourCounts.i16();
            if (contours > 0) {
                writeSimple(contours, isSet(hasBox, glyph), isSet(overlaps, glyph));
            } else if (contours < 0 && isSet(hasBox, glyph)) {
                writeComposite();
            } else if (contours < 0 || isSet(hasBox, glyph)) {
                throw new FontDataException("a glyph's bounding box is missing or out of place");
            }
            markOffset();
        }
    }

    byte[] glyf() {
        return glyf.toByteArray();
    }

    byte[] loca() {
        return loca.array();
    }

    private void markOffset() {
        if (glyf.size() % 2 != 0) {
            glyf.write(0);
        }
        Limit.FONT_BYTES.check(glyf.size(), "A WOFF2 font's glyf table");
        if (longOffsets) {
            loca.putInt(glyf.size());
        } else if (glyf.size() / 2 <= 0xFFFF) {
            loca.putShort((short) (glyf.size() / 2));
        } else {
            throw new FontDataException("its outlines are too long for its loca table");
        }
    }

    private void writeSimple(int contours, boolean hasBox, boolean overlaps) {
        ByteArrayOutputStream ends = new ByteArrayOutputStream();
        int points = 0;
        for (int contour = 0; contour < contours; contour++) {
            points += pointCounts.shortCount();
            if (points > 0x10000) {
                throw new FontDataException("a glyph has too many points");
            }
            writeShorts(ends, points - 1);
        }
        byte[] flags = pointFlags.bytes(points);
        ByteArrayOutputStream xs = new ByteArrayOutputStream();
        ByteArrayOutputStream ys = new ByteArrayOutputStream();
        IntSummaryStatistics across = new IntSummaryStatistics();
        IntSummaryStatistics up = new IntSummaryStatistics();
        int x = 0;
        int y = 0;
        for (int point = 0; point < points; point++) {
            Delta delta = triplet(flags[point] & 0x7F);
            x += delta.x;
            y += delta.y;
            across.accept(x);
            up.accept(y);
            flags[point] = (byte) ((flags[point] < 0 ? 0 : ON_CURVE)
                    | (overlaps && point == 0 ? OVERLAPS : 0)
                    | writeDelta(xs, delta.x)
                    | (writeDelta(ys, delta.y) << 1));
        }
        writeShorts(glyf, contours);
        if (hasBox) {
            glyf.writeBytes(boxes.bytes(8));
        } else {
            writeShorts(glyf, across.getMin(), up.getMin(), across.getMax(), up.getMax());
        }
        glyf.writeBytes(ends.toByteArray());
        writeInstructions();
        writeFlags(flags);
        glyf.writeBytes(xs.toByteArray());
        glyf.writeBytes(ys.toByteArray());
    }

    /** One point's step from the last. The code gives its signs, its high bits and how many bytes follow (5.2). */
    private Delta triplet(int code) {
        int signX = (code & 1) == 0 ? -1 : 1;
        int signY = (code & 2) == 0 ? -1 : 1;
        if (code < 20) {
            int step = signX * (256 * (code % 10 / 2) + coordinates.u8());
            return code < 10 ? new Delta(0, step) : new Delta(step, 0);
        }
        if (code < 84) {
            int row = (code - 20) / 4;
            int nibbles = coordinates.u8();
            return new Delta(
                    signX * (1 + 16 * (row / 4) + (nibbles >> 4)), signY * (1 + 16 * (row % 4) + (nibbles & 15)));
        }
        if (code < 120) {
            int row = (code - 84) / 4;
            return new Delta(
                    signX * (1 + 256 * (row / 3) + coordinates.u8()), signY * (1 + 256 * (row % 3) + coordinates.u8()));
        }
        if (code < 124) {
            int both = (coordinates.u16() << 8) | coordinates.u8();
            return new Delta(signX * (both >> 12), signY * (both & 0xFFF));
        }
        return new Delta(signX * coordinates.u16(), signY * coordinates.u16());
    }

    /** Writes a step in as few bytes as hold it, and returns the flags that say so. */
    private static int writeDelta(ByteArrayOutputStream out, int step) {
        if (step == 0) {
            return X_IS_SAME_OR_POSITIVE;
        }
        if (Math.abs(step) > 0xFF) {
            writeShorts(out, step);
            return 0;
        }
        out.write(Math.abs(step));
        return X_IS_BYTE | (step > 0 ? X_IS_SAME_OR_POSITIVE : 0);
    }

    /** Runs are packed, or a font that only just fits short offsets would outgrow them. */
    private void writeFlags(byte[] flags) {
        int start = 0;
        while (start < flags.length) {
            int repeats = 0;
            while (repeats < 0xFF && start + repeats + 1 < flags.length && flags[start + repeats + 1] == flags[start]) {
                repeats++;
            }
            glyf.write(flags[start] | (repeats > 0 ? REPEATS : 0));
            if (repeats > 0) {
                glyf.write(repeats);
            }
            start += repeats + 1;
        }
    }

    private void writeComposite() {
        writeShorts(glyf, -1);
        glyf.writeBytes(boxes.bytes(8));
        boolean instructed = false;
        int flags;
        do {
            flags = components.u16();
            instructed |= (flags & HAS_INSTRUCTIONS) != 0;
            writeShorts(glyf, flags, components.u16());
            glyf.writeBytes(components.bytes(((flags & WORD_ARGUMENTS) == 0 ? 2L : 4L) + scaleBytes(flags)));
        } while ((flags & MORE_COMPONENTS) != 0);
        if (instructed) {
            writeInstructions();
        }
    }

    private static int scaleBytes(int flags) {
        if ((flags & ONE_SCALE) != 0) {
            return 2;
        }
        if ((flags & TWO_SCALES) != 0) {
            return 4;
        }
        return (flags & MATRIX) == 0 ? 0 : 8;
    }

    private void writeInstructions() {
        int length = coordinates.shortCount();
        writeShorts(glyf, length);
        glyf.writeBytes(instructions.bytes(length));
    }

    private static boolean isSet(byte[] bitmap, int glyph) {
        return (bitmap[glyph / 8] & (0x80 >> (glyph % 8))) != 0;
    }

    private static void writeShorts(ByteArrayOutputStream out, int... values) {
        for (int value : values) {
            out.write(value >> 8);
            out.write(value);
        }
    }
}
