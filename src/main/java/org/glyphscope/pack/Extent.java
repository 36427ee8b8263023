package org.glyphscope.pack;

/** The size of a rectangle or a page, in texels. */
public record Extent(int width, int height) {
    long area() {
        return (long) width * height;
    }

    Extent grown(int by) {
        return new Extent(width + by, height + by);
    }
}
