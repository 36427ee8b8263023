package org.glyphscope.image;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Deflates (RFC 1951) PNG rows of white RGBA, the form of nearly every exported page, several times faster than zlib.
 *
 * <p>Only every fourth byte varies, so nothing needs searching for. A row is a series of steps: copy from four bytes
 * back up to the next alpha that differs, then give that alpha. One Huffman code, tuned for glyphs, serves every page.
 */
final class WhiteDeflater {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 285;
    /** The most equal texels in one copy, which then has 255 bytes of the 258 that deflate allows. */
    private static final int LONGEST_RUN = 63;

    private static final int[] CODE_LENGTHS = codeLengths();
    private static final int[] CODES = canonicalCodes();
    /** For each run: the bits of its copy, shifted left by 8, and their count. */
    private static final int[] COPIES =
            IntStream.rangeClosed(0, LONGEST_RUN).map(WhiteDeflater::copy).toArray();

    private final byte[] out;
    private int size;
    private long pending;
    private int pendingBits;

    private WhiteDeflater(int capacity) {
        this.out = new byte[capacity];
    }

    /** Blocks that end on a byte and are not the last, for these rows of a coverage image, each after filter type 0. */
    static byte[] deflate(Pixels coverage, int top, int rows) {
        // A step has at most 12 bits for each texel that it covers.
        WhiteDeflater deflater = new WhiteDeflater(rows * (2 * coverage.width() + 8) + 256);
        deflater.header();
        for (int y = top; y < top + rows; y++) {
            deflater.row(coverage.data(), y * coverage.width(), (y + 1) * coverage.width());
        }
        deflater.symbol(END_OF_BLOCK);
        // An empty stored block brings the stream to a byte boundary.
        deflater.put(0, 3);
        deflater.put(0, -deflater.pendingBits & 7);
        deflater.put(0xFFFF_0000L, 32);
        return Arrays.copyOf(deflater.out, deflater.size);
    }

    private void row(byte[] alphas, int from, int to) {
        for (int literal : new int[] {0, 0xFF, 0xFF, 0xFF, alphas[from] & 0xFF}) {
            symbol(literal);
        }
        for (int at = from + 1; at < to; at++) {
            int start = at;
            int last = Math.min(to - 1, start + LONGEST_RUN);
            byte previous = alphas[start - 1];
            while (at < last && alphas[at] == previous) {
                at++;
            }
            int copy = COPIES[at - start];
            int copyBits = copy & 0xFF;
            int alpha = alphas[at] & 0xFF;
            put((copy >>> 8) | (CODES[alpha] << copyBits), copyBits + CODE_LENGTHS[alpha]);
        }
    }

    private void header() {
        put(0b100, 3); // Not the last block, and with its own codes.
        put(SYMBOLS - 257, 5);
        put(4 - 1, 5); // Distance symbols.
        put(
                19 - 4,
                4); // Code length symbols: the three repeats go unused, and the sixteen lengths take four bits each.
        for (int i = 0; i < 19; i++) {
            put(i < 3 ? 0 : 4, 3);
        }
        for (int length : CODE_LENGTHS) {
            put(reversed(length, 4), 4);
        }
        // Only distance 4 occurs. Distance 1 has the other one-bit code, because a code must be complete.
        for (int length : new int[] {1, 0, 0, 1}) {
            put(reversed(length, 4), 4);
        }
    }

    private void symbol(int symbol) {
        put(CODES[symbol], CODE_LENGTHS[symbol]);
    }

    private void put(long bits, int count) {
        pending |= bits << pendingBits;
        pendingBits += count;
        WORD.set(out, size, pending);
        size += pendingBits >> 3;
        pending >>>= pendingBits & ~7;
        pendingBits &= 7;
    }

    /** The copy of {@code run} whole texels and the white of one more: length symbol, extra bits, distance. */
    private static int copy(int run) {
        int past3 = 4 * run;
        int extraBits = Math.max(0, 29 - Integer.numberOfLeadingZeros(past3));
        int symbol = 257 + 4 * extraBits + (past3 >> extraBits);
        int extra = past3 & ((1 << extraBits) - 1);
        int bits = CODES[symbol] | ((extra | (1 << extraBits)) << CODE_LENGTHS[symbol]);
        return (bits << 8) | (CODE_LENGTHS[symbol] + extraBits + 1);
    }

    /** Short for blank and solid texels and for short runs. The lengths fill the code space exactly. */
    private static int[] codeLengths() {
        int[] lengths = new int[SYMBOLS];
        Arrays.fill(lengths, 0, END_OF_BLOCK + 1, 9);
        lengths[0] = 5;
        lengths[255] = 5;
        int[] copies = {2, 0, 0, 0, 4, 0, 0, 0, 5, 0, 5, 0, 6, 7, 7, 7, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 8};
        System.arraycopy(copies, 0, lengths, END_OF_BLOCK + 1, copies.length);
        return lengths;
    }

    /** With the first bit lowest, as the stream holds them. */
    private static int[] canonicalCodes() {
        int[] codes = new int[SYMBOLS];
        int next = 0;
        for (int length = 1; length <= 9; length++, next *= 2) {
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                if (CODE_LENGTHS[symbol] == length) {
                    codes[symbol] = reversed(next++, length);
                }
            }
        }
        return codes;
    }

    private static int reversed(int code, int length) {
        return Integer.reverse(code) >>> (Integer.SIZE - length);
    }
}
