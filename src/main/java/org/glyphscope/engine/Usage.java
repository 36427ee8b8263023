package org.glyphscope.engine;

import java.util.BitSet;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.unicode.Characters;

/** What is known of how a game uses its font: the text that it draws, and its blend function. */
public final class Usage {
    /** Any of the font's characters, under the engine's default blend. */
    public static final Usage UNKNOWN = new Usage("", false);

    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    private final String text;
    private final boolean premultipliedBlend;
    private final BitSet characters = new BitSet();

    /** @param text empty when the game may draw any character that the font has */
    public Usage(String text, boolean premultipliedBlend) {
        this.text = text;
        this.premultipliedBlend = premultipliedBlend;
        text.codePoints().forEach(characters::set);
    }

    boolean blendsPremultiplied() {
        return premultipliedBlend;
    }

    boolean draws(int codePoint) {
        return text.isEmpty() || (codePoint >= 0 && characters.get(codePoint));
    }

    /** The text's graphemes that have more than one code point, line ends aside. */
    Stream<String> clusters() {
        if (characters.stream().noneMatch(Usage::mayJoin)) {
            return Stream.empty();
        }
        return GRAPHEME.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(cluster -> cluster.codePointCount(0, cluster.length()) > 1 && !cluster.equals("\r\n"));
    }

    /** The character before each use of this one. */
    Stream<Integer> before(int codePoint) {
        return Pattern.compile("(.)" + Pattern.quote(Character.toString(codePoint)))
                .matcher(text)
                .results()
                .map(match -> match.group(1).codePointAt(0));
    }

    /** A variation selector, joiner or the like in the text, which has no glyph and should leave no trace. */
    OptionalInt invisibleWithoutGlyph(Atlas atlas) {
        return characters.stream()
                .filter(codePoint -> Characters.isInvisible(codePoint)
                        && !Character.isISOControl(codePoint)
                        && atlas.numberOf(codePoint) == Atlas.ABSENT)
                .findFirst();
    }

    /** Whether a character can be part of a longer grapheme. Most texts have none that can, and need not be split. */
    private static boolean mayJoin(int codePoint) {
        String character = Character.toString(codePoint);
        return Stream.of("a" + character, character + character, character + "a")
                .anyMatch(GRAPHEME.asMatchPredicate());
    }
}
