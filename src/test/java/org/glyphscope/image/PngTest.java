package org.glyphscope.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.glyphscope.error.BadInputException;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.image.ImageStorage.Container;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JDK's own image codecs are the oracle for both directions. */
class PngTest {
    @ParameterizedTest
    @CsvSource({"1,1,RGBA", "1,1,COVERAGE", "3,2,COVERAGE", "701,903,RGBA", "701,903,COVERAGE"})
    void anotherDecoderReadsWhatWeWrite(int width, int height, PixelFormat format) throws IOException {
        Pixels pixels = noise(width, height, format);
        byte[] file = Png.encode(pixels);

        int[] read = ImageIO.read(new ByteArrayInputStream(file)).getRGB(0, 0, width, height, null, 0, width);

        assertThat(Pixels.ofArgb(width, height, read).sameAs(pixels.as(PixelFormat.RGBA)))
                .isTrue();
        assertThat(inflatedWithChecksum(file)).hasSize(height * (1 + 4 * width));
        assertThat(ImageFile.decode(file, "image", _ -> {}).pixels().sameAs(pixels))
                .isTrue();
    }

    @Test
    void grayHoldsAlphaAndTheNote() throws IOException {
        Pixels pixels = noise(37, 11, PixelFormat.RGBA);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Png.write(pixels, Channels.GRAY, "sdf 4", file);

        BufferedImage theirs = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
        ImageFile ours = ImageFile.decode(file.toByteArray(), "image", _ -> {});

        assertThat(theirs.getRaster().getSample(36, 10, 0)).isEqualTo(pixels.alpha(36, 10));
        assertThat(ours.pixels().sameAs(pixels.as(PixelFormat.COVERAGE))).isTrue();
        assertThat(ours.storage().description()).isEqualTo("8-bit gray PNG");
        assertThat(ours.note()).isEqualTo("sdf 4");
    }

    @ParameterizedTest
    @CsvSource({"png,13,PNG,PALETTE,8", "png,11,PNG,GRAY,16", "png,1,PNG,RGB,8", "jpeg,1,JPEG,RGB,8", "bmp,1,BMP,RGB,8"
    })
    void tellsHowAFileWasStored(String codec, int imageType, Container container, Channels channels, int depth)
            throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(5, 3, imageType), codec, file);

        ImageFile image = ImageFile.decode(file.toByteArray(), "image", _ -> {});

        assertThat(image.storage()).isEqualTo(new ImageStorage(container, channels, depth));
        assertThat(image.pixels().bounds()).isEqualTo(new Rect(0, 0, 5, 3));
    }

    @Test
    void readsABottomUpTga() {
        byte[] file = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, 8, 1, 2, 3, 4, 5, 6, 7, 8};

        ImageFile image = ImageFile.decode(file, "image", _ -> {});

        assertThat(image.storage().container()).isEqualTo(Container.TGA);
        assertThat(image.pixels().argb(0, 0)).isEqualTo(0x08070605);
        assertThat(image.pixels().argb(0, 1)).isEqualTo(0x04030201);
        file[14] = 9;
        assertRefused(file, "cut short");
    }

    @Test
    void refusesEmptyCutAndHugeFiles() {
        byte[] file = Png.encode(noise(40, 40, PixelFormat.RGBA));
        assertRefused(new byte[0], "is not a PNG");
        assertRefused(Arrays.copyOf(file, file.length / 2), "cut short");
        ByteBuffer.wrap(file).putInt(16, 20_000);
        assertRefused(file, "the limit is 16,384");
    }

    private static void assertRefused(byte[] file, String reason) {
        assertThatThrownBy(() -> ImageFile.decode(file, "image", _ -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    /** Runs of every length between random values. */
    private static Pixels noise(int width, int height, PixelFormat format) {
        Random random = new Random(1);
        Pixels pixels = Pixels.blank(width, height, format);
        int run = 0;
        int argb = 0;
        for (int i = 0; i < width * height; i++) {
            if (run-- == 0) {
                run = random.nextInt(4) == 0 ? random.nextInt(200) : 0;
                argb = random.nextInt();
            }
            pixels.setArgb(i % width, i / width, argb);
        }
        return pixels;
    }

    /** Image decoders stop at the last row and never see the Adler-32. */
    private static byte[] inflatedWithChecksum(byte[] file) throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        ByteBuffer chunks = ByteBuffer.wrap(file);
        for (int at = 8; at < file.length; at += 12 + chunks.getInt(at)) {
            if (chunks.getInt(at + 4) == 0x49444154) {
                stream.write(file, at + 8, chunks.getInt(at));
            }
        }
        return new InflaterInputStream(new ByteArrayInputStream(stream.toByteArray())).readAllBytes();
    }
}
