package org.glyphscope.image;

/**
 * How an image file stores its pixels, which decides whether an engine takes it.
 *
 * @param bitDepth bits per channel, or per palette index
 */
public record ImageStorage(Container container, Channels channels, int bitDepth) {
    /** The file format. */
    public enum Container {
        PNG,
        JPEG,
        BMP,
        TGA
    }

    /** What the file has for each pixel. */
    public enum Channels {
        GRAY,
        GRAY_ALPHA,
        PALETTE,
        RGB,
        RGBA
    }

    /** "8-bit RGBA PNG". */
    public String description() {
        String kind =
                switch (channels) {
                    case GRAY -> "gray";
                    case GRAY_ALPHA -> "gray and alpha";
                    case PALETTE -> "palette";
                    case RGB, RGBA -> channels.name();
                };
        return bitDepth + "-bit " + kind + " " + container;
    }
}
