package org.glyphscope.game.search;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.glyphscope.words.Words;

/** Says what was looked for in a screenshot and not found. */
final class Misses {
    private static final int MOST_NAMED = 3;
    private static final int LONGEST_QUOTE = 40;

    private Misses() {}

    static String nothingRead(List<Lettering.Resemblance> alike) {
        return "No text in this font was found."
                + likeliest(alike)
                        .map(place -> " The text " + place + otherFont())
                        .orElse("");
    }

    /** @param others the lines of this font that are there instead */
    static String notSeen(List<String> absent, List<String> others, List<Lettering.Resemblance> alike) {
        String missing = quoted(absent) + (absent.size() == 1 ? " was" : " were") + " not found in this font.";
        if (!others.isEmpty()) {
            return missing + " The screenshot has " + quoted(others) + ".";
        }
        return missing
                + likeliest(alike)
                        .map(place -> " The text " + place + " looks like it, but" + otherFont())
                        .orElse("");
    }

    private static String otherFont() {
        return " seems to be in another font, or to have an effect that Glyphscope cannot replay.";
    }

    private static Optional<String> likeliest(List<Lettering.Resemblance> alike) {
        return alike.stream()
                .max(Comparator.comparingDouble(
                        each -> each.quality() * each.bounds().width()))
                .map(each -> "at " + each.bounds().x() + ", " + each.bounds().y());
    }

    private static String quoted(List<String> lines) {
        return Words.some(lines, MOST_NAMED, line -> "\"" + Words.shortened(line, LONGEST_QUOTE) + "\"");
    }
}
