package org.glyphscope.game.fit;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.game.read.Alphabet;
import org.glyphscope.game.read.Sighting;
import org.glyphscope.game.replay.Pose;

/** Chooses among characters that have the same pixels, such as I and l, or a Latin and a Cyrillic o, by their neighbours. */
final class Lookalikes {
    /** Gains that differ by less than this share are the same. */
    private static final double ALIKE = 0.004;

    private Lookalikes() {}

    static Pose chosenByContext(Gaps gaps, List<Sighting> rivals) {
        Atlas atlas = gaps.atlas();
        List<Sighting> line = gaps.pose().glyphs();
        List<List<Sighting>> choices = line.stream()
                .map(glyph -> rivals.stream()
                        .filter(rival -> isAlike(atlas, glyph, rival))
                        .toList())
                .toList();
        List<Integer> sure = choices.stream()
                .map(alike -> {
                    int[] characters = alike.stream()
                            .mapToInt(glyph -> characterOf(atlas, glyph))
                            .distinct()
                            .toArray();
                    return characters.length == 1 ? characters[0] : 0;
                })
                .toList();
        return gaps.pose()
                .with(IntStream.range(0, line.size())
                        .mapToObj(place -> {
                            boolean startsWord = gaps.startsWord(place);
                            Comparator<Sighting> likeliest = Comparator.<Sighting>comparingDouble(
                                            glyph -> -fitness(characterOf(atlas, glyph), sure, place, startsWord))
                                    .thenComparingInt(glyph -> Alphabet.rank(characterOf(atlas, glyph)));
                            return choices.get(place).stream().min(likeliest).orElse(line.get(place));
                        })
                        .toList());
    }

    /** Nearer neighbours count more. A word may start with a capital, so its first letter follows only their script. */
    private static double fitness(int character, List<Integer> sure, int place, boolean startsWord) {
        double fitness = 0;
        for (int other = 0; other < sure.size(); other++) {
            int neighbor = sure.get(other);
            if (other != place && neighbor != 0) {
                boolean sameScript = Character.UnicodeScript.of(neighbor) == Character.UnicodeScript.of(character);
                boolean sameType = Character.getType(neighbor) == Character.getType(character);
                boolean counts = !startsWord || !Character.isLetter(character);
                fitness += ((sameScript ? 2.0 : 0) + (sameType && counts ? 1 : 0)) / Math.abs(other - place);
            }
        }
        return fitness;
    }

    private static boolean isAlike(Atlas atlas, Sighting glyph, Sighting rival) {
        return Math.abs(rival.pen() - glyph.pen()) < 0.3
                && Math.abs(rival.gain() - glyph.gain()) <= ALIKE * Math.abs(glyph.gain())
                && atlas.glyphs().get(rival.glyph()).advance()
                        == atlas.glyphs().get(glyph.glyph()).advance();
    }

    private static int characterOf(Atlas atlas, Sighting glyph) {
        return atlas.glyphs().get(glyph.glyph()).codePoint();
    }
}
