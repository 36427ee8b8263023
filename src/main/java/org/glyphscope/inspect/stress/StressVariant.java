package org.glyphscope.inspect.stress;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One form of the classic benchmark of 400 by 100 glyphs.
 *
 * @param randomLines whether every line of every frame is different, which defeats a cache of whole strings
 * @param callPerCharacter whether text is handed over a character at a time, and not a line at a time
 */
public record StressVariant(boolean randomLines, boolean callPerCharacter, boolean randomColors) {
    public static final List<StressVariant> ALL = IntStream.range(0, 8)
            .mapToObj(bits -> new StressVariant((bits & 4) != 0, (bits & 2) != 0, (bits & 1) != 0))
            .toList();

    /** Such as "Random lines, a call a line, one colour". */
    public String title() {
        return (randomLines ? "Random" : "Identical") + " lines, a call a " + (callPerCharacter ? "character" : "line")
                + (randomColors ? ", random colours" : ", one colour");
    }
}
