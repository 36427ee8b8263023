package org.glyphscope.image;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.job.Parallel;

/**
 * Writes PNG files, for speed before size. Rows are unfiltered, and strips of a fixed size are compressed on all cores,
 * so the bytes do not depend on the number of threads.
 */
public final class Png {

    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    /** The keyword of the tEXt chunk that holds a note, with the NUL that ends it. */
    private static final String NOTE_KEYWORD = "Glyphscope\0";

    private static final int STRIP_BYTES = 1 << 19;
    private static final int DEFLATE_BUFFER = 1 << 16;
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    /** An empty block with fixed codes that is marked as the last. */
    private static final byte[] DEFLATE_END = {0x03, 0x00};

    private static final int ADLER_MODULUS = 65_521;

    private static final int SECOND_CHUNK = 33;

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
        write(pixels, Channels.RGBA, "", out);
    }

    /**
     * @param stored what the file holds: RGBA; the pixels' alpha as GRAY; or their alpha as a PALETTE of 256 whites, which
     * is as small and quick as gray, and decodes as RGBA
     * @param note ASCII text that {@link ImageFile#note()} gives back; empty for none
     */
    public static void write(Pixels pixels, Channels stored, String note, OutputStream stream) throws IOException {
        if (pixels.bounds().isEmpty()) {
            throw new BadInputException("The picture has no pixels, and a PNG file needs at least one.");
        }
        DataOutputStream out = new DataOutputStream(stream);
        out.writeLong(SIGNATURE);
        chunk(out, "IHDR", header(pixels, stored));
        if (!note.isEmpty()) {
            chunk(out, "tEXt", (NOTE_KEYWORD + note).getBytes(StandardCharsets.ISO_8859_1));
        }
        if (stored == Channels.PALETTE) {
            writePalette(out);
        }
        chunk(out, "IDAT", ZLIB_HEADER);
        int adler = 1;
        for (Strip strip : stored == Channels.RGBA
                ? strips(pixels, PixelFormat.RGBA)
                : strips(pixels.as(PixelFormat.COVERAGE), PixelFormat.COVERAGE)) {
            chunk(out, "IDAT", strip.deflated);
            adler = strip.adlerAfter(adler);
        }
        chunk(out, "IDAT", ByteBuffer.allocate(6).put(DEFLATE_END).putInt(adler).array());
        chunk(out, "IEND", new byte[0]);
    }

    private static void writePalette(DataOutputStream out) throws IOException {
        byte[] alphas = new byte[256];
        for (int alpha = 0; alpha < alphas.length; alpha++) {
            alphas[alpha] = (byte) alpha;
        }
        byte[] whites = new byte[3 * alphas.length];
        Arrays.fill(whites, (byte) 0xFF);
        chunk(out, "PLTE", whites);
        chunk(out, "tRNS", alphas);
    }

    private static byte[] header(Pixels pixels, Channels stored) {
        byte colorType =
                switch (stored) {
                    case GRAY -> 0;
                    case PALETTE -> 3;
                    case RGBA -> 6;
                    case GRAY_ALPHA, RGB -> throw new IllegalArgumentException(stored + " is never written");
                };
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

    private static Strip[] strips(Pixels pixels, PixelFormat stored) {
        int stride = 1 + pixels.width() * stored.bytes();
        int rowsPerStrip = Math.max(1, STRIP_BYTES / stride);
        Strip[] strips = new Strip[Math.ceilDiv(pixels.height(), rowsPerStrip)];
        // The bottom of a page is often empty, so the first empty strip is compressed once and repeated.
        int firstEmpty = Math.ceilDiv(usedRows(pixels), rowsPerStrip);
        IntPredicate isRepeat = i -> i > firstEmpty && i < pixels.height() / rowsPerStrip;
        Parallel.forEach(strips.length, i -> {
            if (!isRepeat.test(i)) {
                int top = i * rowsPerStrip;
                strips[i] = strip(pixels, top, Math.min(rowsPerStrip, pixels.height() - top), stride);
            }
        });
        Arrays.setAll(strips, i -> strips[isRepeat.test(i) ? firstEmpty : i]);
        return strips;
    }

    /** The rows down to the last that has a byte other than 0. */
    private static int usedRows(Pixels pixels) {
        byte[] zeros = new byte[pixels.width() * pixels.format().bytes()];
        int rows = pixels.height();
        while (rows > 0
                && Arrays.equals(
                        pixels.data(), (rows - 1) * zeros.length, rows * zeros.length, zeros, 0, zeros.length)) {
            rows--;
        }
        return rows;
    }

    private static Strip strip(Pixels pixels, int top, int rows, int stride) {
        byte[] source = pixels.data();
        int sourceStride = pixels.width() * pixels.format().bytes();
        // A row starts with its filter type, 0. Coverage that is written as RGBA sets only the alphas.
        byte[] row = new byte[stride];
        Arrays.fill(row, 1, stride, (byte) 0xFF);
        Adler32 sum = new Adler32();
        ByteArrayOutputStream deflated = new ByteArrayOutputStream(rows * sourceStride / 2);
        try (Deflater deflater = new Deflater(Deflater.BEST_SPEED, true)) {
            OutputStream out = new DeflaterOutputStream(deflated, deflater, DEFLATE_BUFFER, true);
            for (int start = top * sourceStride; start < (top + rows) * sourceStride; start += sourceStride) {
                if (sourceStride == stride - 1) {
                    System.arraycopy(source, start, row, 1, sourceStride);
                } else {
                    for (int x = 0; x < sourceStride; x++) {
                        row[4 * x + 4] = source[start + x];
                    }
                }
                sum.update(row);
                out.write(row);
            }
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Strip(deflated.toByteArray(), (long) rows * stride, sum.getValue());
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

    static boolean isPng(byte[] bytes) {
        return bytes.length > SECOND_CHUNK + 4 && ByteBuffer.wrap(bytes).getLong() == SIGNATURE;
    }

    /** The note that {@link #write} puts straight after the header; empty for any other file. */
    static String note(byte[] bytes) {
        int length = isPng(bytes) ? ByteBuffer.wrap(bytes).getInt(SECOND_CHUNK) : -1;
        if (length < 0 || length > Math.min(256, bytes.length - SECOND_CHUNK - 8)) {
            return "";
        }
        String chunk = new String(bytes, SECOND_CHUNK + 4, 4 + length, StandardCharsets.ISO_8859_1);
        String start = "tEXt" + NOTE_KEYWORD;
        return chunk.startsWith(start) ? chunk.substring(start.length()) : "";
    }
}
