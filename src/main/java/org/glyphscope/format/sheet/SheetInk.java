package org.glyphscope.format.sheet;

import java.util.HashSet;
import java.util.Set;
import org.glyphscope.image.Argb;
import org.glyphscope.image.HiddenColor;
import org.glyphscope.image.ImageFile;
import org.glyphscope.image.ImageStorage;
import org.glyphscope.image.ImageStorage.Channels;
import org.glyphscope.image.Matte;
import org.glyphscope.image.PixelFormat;
import org.glyphscope.image.Pixels;

/** Takes away a picture's background, so that its glyphs are in alpha. */
final class SheetInk {
    /** A picture of no more colours than this has no soft edges, and its background is a key colour. */
    private static final int FEW_COLORS = 8;
    /** How far a lossy file's ripples stray from the background. */
    private static final int RIPPLE = 40;

    private SheetInk() {}

    /** A picture that already has transparency stays as it is. */
    static ImageFile lifted(ImageFile image) {
        Pixels pixels = image.pixels();
        int background = Matte.commonestColor(pixels);
        boolean gray = image.storage().channels() == Channels.GRAY;
        if (gray ? background == Argb.CLEAR_WHITE : !isOpaque(pixels)) {
            return image;
        }
        Pixels colors = calmed(image.colors(), noise(image));
        Pixels ink = hasFewColors(colors)
                ? cleared(colors, Matte.commonestColor(colors))
                : Matte.of(colors).lift(colors);
        return with(image, isOneShade(ink, background) ? ink.map(PixelFormat.COVERAGE, argb -> argb) : ink);
    }

    static ImageFile keyed(ImageFile image, int key) {
        return with(image, cleared(image.colors(), key));
    }

    /** The alpha up to which a texel counts as blank. */
    static int noise(ImageFile image) {
        ImageStorage storage = image.storage();
        return storage.container() == ImageStorage.Container.JPEG || storage.isBlockCompressed() ? RIPPLE : 0;
    }

    /** The share of the picture that is blank. */
    static double blankShare(Pixels ink, int noise) {
        long blank = 0;
        for (int y = 0; y < ink.height(); y++) {
            for (int x = 0; x < ink.width(); x++) {
                blank += ink.alpha(x, y) <= noise ? 1 : 0;
            }
        }
        return (double) blank / ink.bounds().area();
    }

    private static ImageFile with(ImageFile image, Pixels ink) {
        ImageStorage old = image.storage();
        if (ink.format() == PixelFormat.RGBA) {
            HiddenColor.fill(ink);
        }
        return new ImageFile(
                ink.asCoverageIfWhite(),
                new ImageStorage(old.container(), Channels.RGBA, old.bitDepth(), old.compression()),
                "");
    }

    /** Gives a lossy file's ripples the background's colour, since lifting would make strong ink of some. */
    private static Pixels calmed(Pixels colors, int noise) {
        int background = Matte.commonestColor(colors);
        return noise == 0
                ? colors
                : colors.map(PixelFormat.RGBA, argb -> Argb.difference(argb, background) <= noise ? background : argb);
    }

    private static Pixels cleared(Pixels colors, int key) {
        return colors.map(PixelFormat.RGBA, argb -> argb == key ? Argb.CLEAR_WHITE : argb);
    }

    private static boolean isOpaque(Pixels image) {
        return blankShare(image, 254) == 0;
    }

    private static boolean hasFewColors(Pixels image) {
        Set<Integer> colors = new HashSet<>();
        for (int y = 0; y < image.height() && colors.size() <= FEW_COLORS; y++) {
            for (int x = 0; x < image.width(); x++) {
                colors.add(image.argb(x, y));
            }
        }
        return colors.size() <= FEW_COLORS;
    }

    /**
     * Whether the ink's colour says nothing: it is all black, which could not be tinted, or it is pure red on black, as
     * a graphics debugger saves a texture of one channel.
     */
    private static boolean isOneShade(Pixels ink, int background) {
        boolean black = true;
        boolean red = background == Argb.BLACK;
        for (int y = 0; y < ink.height() && (black || red); y++) {
            for (int x = 0; x < ink.width(); x++) {
                int argb = ink.argb(x, y);
                if (Argb.alpha(argb) > RIPPLE) {
                    black &= Argb.brightest(argb) <= RIPPLE;
                    red &= (argb & 0xFFFFFF) == 0xFF0000;
                }
            }
        }
        return black || red;
    }
}
