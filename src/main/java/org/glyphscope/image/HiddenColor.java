package org.glyphscope.image;

/** The colour under alpha 0. Nobody sees it until a linear filter mixes it into a straight-alpha glyph's edge. */
public final class HiddenColor {
    private HiddenColor() {}

    /** Gives each transparent pixel the mean colour of the ink that touches it, and white where none does. */
    public static void fill(Pixels image) {
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                if (image.alpha(x, y) == 0) {
                    image.setArgb(x, y, around(image, x, y));
                }
            }
        }
    }

    private static int around(Pixels image, int centerX, int centerY) {
        int weight = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int y = Math.max(0, centerY - 1); y <= Math.min(image.height() - 1, centerY + 1); y++) {
            for (int x = Math.max(0, centerX - 1); x <= Math.min(image.width() - 1, centerX + 1); x++) {
                int alpha = image.alpha(x, y);
                if (alpha > 0) {
                    int argb = image.argb(x, y);
                    weight += alpha;
                    red += alpha * Argb.red(argb);
                    green += alpha * Argb.green(argb);
                    blue += alpha * Argb.blue(argb);
                }
            }
        }
        return weight == 0 ? Argb.CLEAR_WHITE : Argb.of(0, red / weight, green / weight, blue / weight);
    }
}
