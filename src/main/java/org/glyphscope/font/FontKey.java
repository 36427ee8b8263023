package org.glyphscope.font;

import java.nio.file.Path;
import java.util.Map;

/**
 * Names one face of a font file at one place in its design space.
 *
 * @param axes design coordinates by axis tag, such as wght=700; an axis that is left out has its default
 */
public record FontKey(Path file, int faceIndex, Map<String, Double> axes) {
    public FontKey {
        axes = Map.copyOf(axes);
    }

    public static FontKey of(Path file) {
        return new FontKey(file, 0, Map.of());
    }
}
