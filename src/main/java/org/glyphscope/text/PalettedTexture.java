package org.glyphscope.text;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/**
 * A texture in OpenGL ES's GL_PALETTE4_RGBA4_OES layout: sixteen little-endian RGBA4444 colours, then two texels a byte,
 * the first in the high nibble. Each colour is white, and its alpha is its index.
 */
public final class PalettedTexture {
    public static final int COLORS = 16;
    static final int PALETTE_BYTES = COLORS * Short.BYTES;

    private static final int CLEAR_WHITE = 0xFFF0;
    private static final int SMALLEST_SIDE = 4;

    private final int width;
    private final int height;
    private final byte[] data;

    /** Takes the top left of the scratch bitmap. The rest of it is stale, and the texture's padding is index 0. */
    PalettedTexture(Rgb565Scratch scratch, int usedWidth, int usedHeight) {
        width = powerOfTwo(usedWidth);
        height = powerOfTwo(usedHeight);
        data = new byte[PALETTE_BYTES + width * height / 2];
        ByteBuffer palette = ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN);
        for (int index = 0; index < COLORS; index++) {
            palette.putShort((short) (CLEAR_WHITE + index));
        }
        for (int y = 0; y < usedHeight; y++) {
            for (int x = 0; x < usedWidth; x++) {
                int topOfBlue = (scratch.word(x, y) >> 1) & 0xF;
                data[byteOffset(x, y)] |= (byte) (topOfBlue << shift(x));
            }
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** What glCompressedTexImage2D takes; the bytes themselves, not a copy. */
    public byte[] data() {
        return data;
    }

    /** Where a texel's byte is in {@link #data()}. */
    public int byteOffset(int x, int y) {
        return PALETTE_BYTES + (y * width + x) / 2;
    }

    public int index(int x, int y) {
        return (data[byteOffset(x, y)] >> shift(x)) & 0xF;
    }

    /** An entry of the palette, as RGBA4444. */
    public int color(int index) {
        return (data[2 * index + 1] & 0xFF) << Byte.SIZE | (data[2 * index] & 0xFF);
    }

    /** The texels as a driver expands them. Desktop OpenGL has no paletted formats, so it is given these. */
    public Pixels texels() {
        Pixels texels = Pixels.blank(width, height, PixelFormat.COVERAGE);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                texels.data()[y * width + x] = (byte) (0x11 * (color(index(x, y)) & 0xF));
            }
        }
        return texels;
    }

    private static int shift(int x) {
        return x % 2 == 0 ? 4 : 0;
    }

    private static int powerOfTwo(int side) {
        return Integer.highestOneBit(2 * Math.max(side, SMALLEST_SIDE) - 1);
    }
}
