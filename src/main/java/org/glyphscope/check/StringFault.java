package org.glyphscope.check;

import java.util.Map;
import org.glyphscope.strings.GameString;

/**
 * A string that a finding is about.
 *
 * @param problem what follows the string's name in a sentence, such as "is 309 px wide in a 200 px box"
 * @param measured values by name, for scripts; lengths are pixels
 */
public record StringFault(GameString string, String problem, Map<String, Double> measured) {
    /** Such as "ui.csv: RESET (de) is 309 px wide in a 200 px box". */
    public String line() {
        return string.place() + " " + problem;
    }
}
