package org.glyphscope.image;

import java.util.HashMap;
import java.util.Map;

/** Tells ink from its ground in an image whose alpha does not, such as a screenshot or an opaque page. */
public final class Background {
    private static final int SAMPLES = 4096;

    private Background() {}

    /** The commonest colour of an even sample: black, white, a colour key or whatever else text was drawn on. */
    public static int of(Pixels image) {
        int count = image.width() * image.height();
        Map<Integer, Integer> counts = new HashMap<>();
        // An odd step visits every column of an image whose width is a power of two.
        for (int i = 0; i < count; i += count / SAMPLES | 1) {
            counts.merge(image.argb(i % image.width(), i / image.width()), 1, Integer::sum);
        }
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(Argb.BLACK);
    }

    /** How far each pixel is from the background, as coverage. */
    public static Pixels ink(Pixels image) {
        int background = of(image);
        return image.map(PixelFormat.COVERAGE, argb -> Argb.difference(argb, background) << 24);
    }
}
