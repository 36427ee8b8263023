package org.glyphscope.settings;

import org.glyphscope.error.BadInputException;

/** A value of {@code --shadow}, in pixels and y-down. */
public record ShadowShape(double x, double y, double blur) {
    /** Each of x and y. */
    public static final ValueType.Decimal SHIFT = new ValueType.Decimal(-128, 128, 1, "px");

    public static final ValueType.Decimal BLUR = new ValueType.Decimal(0, 128, 1, "px");

    static ShadowShape read(String word) {
        String[] parts = word.split(",", -1);
        if (parts.length < 2 || parts.length > 3) {
            throw new BadInputException(
                    "'" + word + "' is not an offset with or without a blur, such as 2,2 or 0,0,6.");
        }
        return new ShadowShape(SHIFT.read(parts[0]), SHIFT.read(parts[1]), parts.length == 3 ? BLUR.read(parts[2]) : 0);
    }

    String spelled() {
        return SHIFT.write(x) + "," + SHIFT.write(y) + (blur == 0 ? "" : "," + BLUR.write(blur));
    }
}
