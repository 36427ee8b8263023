package org.glyphscope.bench;

import static org.lwjgl.stb.STBImageWrite.stbi_write_png;
import static org.lwjgl.stb.STBTruetype.stbtt_PackBegin;
import static org.lwjgl.stb.STBTruetype.stbtt_PackEnd;
import static org.lwjgl.stb.STBTruetype.stbtt_PackFontRanges;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTPackContext;
import org.lwjgl.stb.STBTTPackRange;
import org.lwjgl.stb.STBTTPackedchar;

/** stb_truetype's packer and stb_image_write, through LWJGL. It takes a font, a list of code points and a name. */
public final class StbPeer {
    private static final int SIDE = AtlasRace.PAGE_SIDE;

    private StbPeer() {}

    public static void main(String[] arguments) throws IOException {
        ByteBuffer font;
        try (FileChannel file = FileChannel.open(Path.of(arguments[0]))) {
            font = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
        }
        String[] list = Files.readString(Path.of(arguments[1])).split(",", -1);
        IntBuffer waiting = BufferUtils.createIntBuffer(list.length);
        for (String codePoint : list) {
            waiting.put(Integer.parseInt(codePoint));
        }
        ByteBuffer pixels = BufferUtils.createByteBuffer(SIDE * SIDE);
        StringBuilder descriptor = new StringBuilder();
        for (int page = 0; waiting.flip().hasRemaining(); page++) {
            STBTTPackedchar.Buffer packed = pack(font, waiting, pixels);
            int usedHeight = 0;
            for (int i = 0; i < packed.limit(); i++) {
                STBTTPackedchar glyph = packed.get(i);
                if (glyph.x1() == 0) {
                    waiting.put(waiting.get(i)); // It did not fit, and waits for the next page.
                } else {
                    usedHeight = Math.max(usedHeight, glyph.y1());
                    describe(descriptor, waiting.get(i), page, glyph);
                }
            }
            if (!stbi_write_png(arguments[2] + "_" + page + ".png", SIDE, usedHeight, 1, pixels, SIDE)) {
                throw new IOException("stb wrote no page " + page);
            }
        }
        Files.writeString(Path.of(arguments[2] + ".txt"), descriptor);
    }

    private static STBTTPackedchar.Buffer pack(ByteBuffer font, IntBuffer codePoints, ByteBuffer pixels) {
        STBTTPackedchar.Buffer packed = STBTTPackedchar.create(codePoints.remaining());
        // A negative size is an em size.
        STBTTPackRange.Buffer range = STBTTPackRange.create(1)
                .font_size(-AtlasRace.EM)
                .array_of_unicode_codepoints(codePoints)
                .num_chars(codePoints.remaining())
                .chardata_for_range(packed);
        STBTTPackContext context = STBTTPackContext.create();
        stbtt_PackBegin(context, pixels, SIDE, SIDE, 0, 1);
        stbtt_PackFontRanges(context, font, 0, range);
        stbtt_PackEnd(context);
        return packed;
    }

    private static void describe(StringBuilder descriptor, int codePoint, int page, STBTTPackedchar glyph) {
        int[] fields = {
            codePoint,
            page,
            glyph.x0(),
            glyph.y0(),
            glyph.x1(),
            glyph.y1(),
            (int) glyph.xoff(),
            (int) glyph.yoff(),
            Math.round(glyph.xadvance())
        };
        for (int field : fields) {
            descriptor.append(field).append(' ');
        }
        descriptor.append('\n');
    }
}
