package org.glyphscope.image;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.glyphscope.work.BadInputException;
import org.glyphscope.work.Parallel;

/**
 * Writes PNG files, for speed before size. Rows are unfiltered, and strips of a fixed size are compressed on all cores,
 * so the bytes do not depend on the number of threads.
 */
public final class Png {
    /** What the file holds for each pixel. */
    public enum Layout {
        /** One byte: the pixel's alpha. */
        GRAY,
        /** Four bytes. Coverage becomes white with that alpha. */
        RGBA
    }

    static final long SIGNATURE = 0x89504E470D0A1A0AL;
    /** The keyword of the tEXt chunk that holds a note, with the NUL that ends it. */
    static final String NOTE_KEYWORD = "Glyphscope\0";

    private static final int STRIP_BYTES = 1 << 20;
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    /** An empty block with fixed codes that is marked as the last. */
    private static final byte[] DEFLATE_END = {0x03, 0x00};

    private static final int ADLER_MODULUS = 65_521;

    private Png() {}

    /** An RGBA file's bytes. */
    public static byte[] encode(Pixels pixels) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(pixels, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static void write(Pixels pixels, OutputStream out) throws IOException {
        write(pixels, Layout.RGBA, "", out);
    }

    /** @param note ASCII text that {@link ImageFile#note()} gives back; empty for none */
    public static void write(Pixels pixels, Layout layout, String note, OutputStream stream) throws IOException {
        if (pixels.bounds().isEmpty()) {
            throw new BadInputException("The picture has no pixels, and a PNG file needs at least one.");
        }
        DataOutputStream out = new DataOutputStream(stream);
        out.writeLong(SIGNATURE);
        chunk(out, "IHDR", header(pixels, layout));
        if (!note.isEmpty()) {
            chunk(out, "tEXt", (NOTE_KEYWORD + note).getBytes(StandardCharsets.ISO_8859_1));
        }
        chunk(out, "IDAT", ZLIB_HEADER);
        int adler = 1;
        for (Strip strip : strips(layout == Layout.GRAY ? pixels.as(PixelFormat.COVERAGE) : pixels, layout)) {
            chunk(out, "IDAT", strip.deflated);
            adler = strip.adlerAfter(adler);
        }
        chunk(out, "IDAT", ByteBuffer.allocate(6).put(DEFLATE_END).putInt(adler).array());
        chunk(out, "IEND", new byte[0]);
    }

    private static byte[] header(Pixels pixels, Layout layout) {
        byte colorType = (byte) (layout == Layout.GRAY ? 0 : 6);
        return ByteBuffer.allocate(13)
                .putInt(pixels.width())
                .putInt(pixels.height())
                .put((byte) 8)
                .put(colorType)
                .array();
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 crc = new CRC32();
        crc.update(name);
        crc.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) crc.getValue());
    }

    private static Strip[] strips(Pixels pixels, Layout layout) {
        int stride = 1 + pixels.width() * (layout == Layout.GRAY ? 1 : 4);
        int rowsPerStrip = Math.max(1, STRIP_BYTES / stride);
        Strip[] strips = new Strip[Math.ceilDiv(pixels.height(), rowsPerStrip)];
        Parallel.forEach(strips.length, i -> {
            int top = i * rowsPerStrip;
            int rows = Math.min(rowsPerStrip, pixels.height() - top);
            boolean white = layout == Layout.RGBA && pixels.format() == PixelFormat.COVERAGE;
            strips[i] = white ? whiteStrip(pixels, top, rows) : zlibStrip(pixels, top, rows, stride);
        });
        return strips;
    }

    /** The RGBA bytes are needed only for their checksum, so one row's worth is reused. */
    private static Strip whiteStrip(Pixels coverage, int top, int rows) {
        int width = coverage.width();
        byte[] alphas = coverage.data();
        byte[] row = new byte[1 + 4 * width];
        Arrays.fill(row, 1, row.length, (byte) 0xFF);
        Adler32 sum = new Adler32();
        for (int y = top; y < top + rows; y++) {
            for (int x = 0; x < width; x++) {
                row[4 * x + 4] = alphas[y * width + x];
            }
            sum.update(row);
        }
        return new Strip(WhiteDeflater.deflate(coverage, top, rows), (long) rows * row.length, sum.getValue());
    }

    private static Strip zlibStrip(Pixels pixels, int top, int rows, int stride) {
        byte[] raw = new byte[rows * stride];
        for (int row = 0; row < rows; row++) {
            // Each row starts with its filter type, 0.
            System.arraycopy(pixels.data(), (top + row) * (stride - 1), raw, row * stride + 1, stride - 1);
        }
        Adler32 sum = new Adler32();
        sum.update(raw);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            byte[] room = new byte[raw.length + raw.length / 8 + 64];
            deflater.setInput(raw);
            int size = deflater.deflate(room, 0, room.length, Deflater.SYNC_FLUSH);
            return new Strip(Arrays.copyOf(room, size), raw.length, sum.getValue());
        } finally {
            deflater.end();
        }
    }

    /** Rows as deflate blocks that end on a byte and refer to nothing before them, so that strips can be joined. */
    private static final class Strip {
        private final byte[] deflated;
        private final long rawLength;
        private final long adler;

        Strip(byte[] deflated, long rawLength, long adler) {
            this.deflated = deflated;
            this.rawLength = rawLength;
            this.adler = adler;
        }

        /** The Adler-32 of everything up to the end of this strip, from that of everything before it. */
        int adlerAfter(int before) {
            long carried = (before & 0xFFFFL) + ADLER_MODULUS - 1;
            long low = (carried + (adler & 0xFFFF)) % ADLER_MODULUS;
            long high = ((before >>> 16) + (adler >>> 16) + carried * rawLength) % ADLER_MODULUS;
            return (int) (high << 16 | low);
        }
    }
}
