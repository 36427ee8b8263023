package org.glyphscope.ui.atlas;

import org.glyphscope.image.Argb;

/** Which of a page's values are shown. A single one is shown as an opaque gray. */
enum Channel {
    RGBA("RGBA"),
    RGB("RGB"),
    RED("R"),
    GREEN("G"),
    BLUE("B"),
    ALPHA("A");

    private final String title;

    Channel(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    int show(int argb) {
        return switch (this) {
            case RGBA -> argb;
            case RGB -> Argb.withAlpha(argb, 255);
            case RED -> gray(Argb.red(argb));
            case GREEN -> gray(Argb.green(argb));
            case BLUE -> gray(Argb.blue(argb));
            case ALPHA -> gray(Argb.alpha(argb));
        };
    }

    private static int gray(int value) {
        return Argb.of(255, value, value, value);
    }
}
