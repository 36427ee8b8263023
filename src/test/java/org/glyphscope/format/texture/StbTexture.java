package org.glyphscope.format.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.stb.STBTruetype.stbtt_PackBegin;
import static org.lwjgl.stb.STBTruetype.stbtt_PackEnd;
import static org.lwjgl.stb.STBTruetype.stbtt_PackFontRange;
import static org.lwjgl.stb.STBTruetype.stbtt_PackSetOversampling;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;
import org.glyphscope.image.Rect;
import org.glyphscope.system.Natives;
import org.lwjgl.stb.STBTTPackContext;
import org.lwjgl.stb.STBTTPackedchar;

/** A page that the real stb_truetype packed, with what it says of each character that has ink. */
public record StbTexture(Pixels pixels, Map<Integer, Packed> glyphs) {
    /** The offsets and the advance are in pixels, from the pen on the baseline. */
    public record Packed(Rect box, double xOffset, double yOffset, double advance) {}

    /** The characters from the space to {@code last}, at an em size. */
    public static StbTexture pack(Path font, double em, int across, int down, int padding, int last)
            throws IOException {
        Natives.prepare();
        int side = em * Math.sqrt(across * down * (last / 126.0)) > 56 ? 1024 : 512;
        byte[] file = Files.readAllBytes(font);
        try (Arena arena = Arena.ofConfined();
                STBTTPackContext context = STBTTPackContext.calloc();
                STBTTPackedchar.Buffer packed = STBTTPackedchar.calloc(last + 1 - ' ')) {
            ByteBuffer page = arena.allocate((long) side * side).asByteBuffer();
            stbtt_PackBegin(context, page, side, side, 0, padding);
            stbtt_PackSetOversampling(context, across, down);
            ByteBuffer data = arena.allocate(file.length).asByteBuffer().put(0, file);
            // It reports a failure for an empty rectangle too, so the glyphs are counted instead.
            stbtt_PackFontRange(context, data, 0, (float) -em, ' ', packed);
            stbtt_PackEnd(context);
            Pixels pixels = Pixels.blank(side, side, PixelFormat.COVERAGE);
            page.get(0, pixels.data());
            Map<Integer, Packed> glyphs = new TreeMap<>();
            for (int each = '!'; each <= last; each++) {
                STBTTPackedchar glyph = packed.get(each - ' ');
                Rect box = new Rect(glyph.x0(), glyph.y0(), glyph.x1() - glyph.x0(), glyph.y1() - glyph.y0());
                if (!Character.isISOControl(each)
                        && !pixels.crop(box).inkBounds(0).isEmpty()) {
                    glyphs.put(each, new Packed(box, glyph.xoff(), glyph.yoff(), glyph.xadvance()));
                }
            }
            assertThat(glyphs).hasSizeGreaterThanOrEqualTo(94);
            return new StbTexture(pixels, glyphs);
        }
    }

    /** The box around a character's ink. */
    public Rect ink(int codePoint) {
        Rect box = glyphs.get(codePoint).box;
        return pixels.crop(box).inkBounds(0).moved(box.x(), box.y());
    }

    public Path saveGray(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            new ImageFile(pixels, new ImageStorage(ImageStorage.Container.PNG, ImageStorage.Channels.GRAY, 8), "")
                    .writePng(out);
        }
        return file;
    }
}
