package org.glyphscope.image;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import org.glyphscope.error.Limit;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.io.FileNames;
import org.glyphscope.io.InputFiles;

/**
 * The contents of a PNG, TGA, JPEG, BMP, DDS or WebP file.
 *
 * @param pixels {@link PixelFormat#COVERAGE} for a gray file, whose one channel becomes alpha, and for an image that is
 *     white throughout, which loses nothing by it; otherwise {@link PixelFormat#RGBA}
 * @param note what {@link Png} was asked to store, or nothing
 */
public record ImageFile(Pixels pixels, ImageStorage storage, String note) {
    /** What such files' names end in, with the likeliest page first. */
    public static final List<String> EXTENSIONS = List.of("png", "dds", "tga", "webp", "bmp", "jpg", "jpeg");

    public static boolean hasImageName(Path file) {
        return EXTENSIONS.contains(FileNames.extension(file));
    }

    public static ImageFile read(Path file) {
        return read(file, _ -> {});
    }

    /** @param admit is given the number of pixels before any is decoded, and may refuse it by throwing */
    public static ImageFile read(Path file, LongConsumer admit) {
        return decode(InputFiles.bytes(file, Limit.IMAGE_BYTES), file.toString(), admit);
    }

    /** Writes it as a PNG with its note, in the channels of its storage. */
    public void writePng(OutputStream out) throws IOException {
        Png.write(pixels, storage.channels(), note, out);
    }

    /** The picture as a viewer shows it, where a gray file is opaque. */
    public Pixels colors() {
        return storage.channels() == Channels.GRAY && pixels.format() == PixelFormat.COVERAGE
                ? pixels.map(PixelFormat.RGBA, argb -> Argb.BLACK | Argb.alpha(argb) * 0x010101)
                : pixels;
    }

    /** @param name what an error calls the image */
    static ImageFile decode(byte[] bytes, String name, LongConsumer admit) {
        EncodedImage image = EncodedImage.of(bytes, name);
        Limit.IMAGE_SIDE.check(Math.max(image.width(), image.height()), name);
        if (Math.min(image.width(), image.height()) <= 0 || image.isCutShort()) {
            throw EncodedImage.damaged(name);
        }
        admit.accept((long) image.width() * image.height());
        return new ImageFile(image.decode(), image.storage(), Png.note(bytes));
    }
}
