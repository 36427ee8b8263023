package org.glyphscope;

import java.nio.file.Path;
import org.glyphscope.font.Font;
import org.glyphscope.font.FontKey;
import org.glyphscope.font.Rendering;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.freetype.FontEngine;

/** One real font engine for all tests. It is never closed: its threads are daemons. */
public final class TestEngine {
    public static final FontEngine ENGINE = new FontEngine();

    private TestEngine() {}

    public static Font open(Path file) {
        return ENGINE.open(FontKey.of(file));
    }

    /** FreeType's hinted gray. */
    public static ScaledFont gray(Path file, double emPixels) {
        return open(file).scaled(Rendering.gray(emPixels));
    }
}
