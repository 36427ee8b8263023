package org.glyphscope.game.spot;

import org.glyphscope.image.Argb;

/** A direction in colour along which text can stand out from its scenery. */
public enum Axis {
    /** Tried first: nearly all text differs from its scenery in brightness, and JPEG keeps brightness sharp. */
    LUMA(77, 150, 29),
    RED_GREEN(128, -128, 0),
    BLUE_YELLOW(-64, -64, 128);

    // In 256ths.
    private final int red;
    private final int green;
    private final int blue;

    Axis(int red, int green, int blue) {
        this.red = red;
        this.green = green;
        this.blue = blue;
    }

    /** A colour's place on the axis, whose ends are 255 apart. */
    public int of(int r, int g, int b) {
        return (red * r + green * g + blue * b) >> 8;
    }

    public float of(float r, float g, float b) {
        return (red * r + green * g + blue * b) * (1 / 256f);
    }

    public int of(int argb) {
        return of(Argb.red(argb), Argb.green(argb), Argb.blue(argb));
    }
}
