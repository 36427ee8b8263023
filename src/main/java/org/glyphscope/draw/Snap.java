package org.glyphscope.draw;

/** How an engine rounds each glyph's quad to the screen's pixels. */
public enum Snap {
    NONE,
    /** The top left is rounded and the size is kept, as in stb_truetype and Dear ImGui. */
    ORIGIN,
    /** All four corners are rounded, as by {@code roundPixels} in PixiJS and Phaser. */
    CORNERS,
    /** The bottom left, the width and the height are each rounded, as in libGDX, whose y runs up. */
    SIZE;

    /** An upright quad, in the screen's pixels. */
    public record Place(double left, double top, double width, double height) {}

    /** Lets a half that was computed from floats round as an exact half does. */
    private static final double SLACK = 1e-4;

    public Place apply(double left, double top, double width, double height) {
        return switch (this) {
            case NONE -> new Place(left, top, width, height);
            case ORIGIN -> new Place(round(left), round(top), width, height);
            case CORNERS ->
                new Place(round(left), round(top), round(left + width) - round(left), round(top + height) - round(top));
            case SIZE -> new Place(round(left), -round(-top - height) - round(height), round(width), round(height));
        };
    }

    private static double round(double position) {
        return Math.floor(position + 0.5 + SLACK);
    }
}
