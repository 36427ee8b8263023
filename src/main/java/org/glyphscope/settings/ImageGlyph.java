package org.glyphscope.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glyphscope.error.BadInputException;
import org.glyphscope.error.Limit;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.unicode.Characters;

/**
 * A value of {@code --image}: the file of a picture that stands for a character.
 *
 * @param height in pixels, to which the picture is scaled
 * @param bottom from the baseline up to the picture's bottom, in pixels
 */
public record ImageGlyph(int codePoint, Path file, Optional<Integer> height, Optional<Integer> bottom) {
    private static final int LARGEST = (int) Limit.PIXEL_SIZE.most();
    public static final ValueType.Whole HEIGHT = new ValueType.Whole(1, LARGEST, "px");
    public static final ValueType.Whole BOTTOM = new ValueType.Whole(-LARGEST, LARGEST, "px");

    /** The character may be an equals sign, and the file's name may have commas. */
    private static final Pattern SPELLING =
            Pattern.compile("(.+?)=(.+?)((?:,\\s*(?:height|bottom)=[^,]*)*)", Pattern.CASE_INSENSITIVE);

    /** A picture at the size and place that suit the font, for the first private-use character that none of these has. */
    public static ImageGlyph after(List<ImageGlyph> others, Path file) {
        int free = IntStream.iterate(0xE000, each -> each + 1)
                .filter(each -> others.stream().noneMatch(other -> other.codePoint == each))
                .findFirst()
                .orElseThrow();
        return new ImageGlyph(free, file, Optional.empty(), Optional.empty());
    }

    static ImageGlyph read(String word) {
        Matcher parts = parts(word);
        Optional<Integer> height = Optional.empty();
        Optional<Integer> bottom = Optional.empty();
        for (String option : parts.group(3).split(",", -1)) {
            String[] pair = option.strip().split("=", 2);
            if (pair[0].equalsIgnoreCase("height")) {
                height = Optional.of(HEIGHT.read(pair[1]));
            } else if (pair[0].equalsIgnoreCase("bottom")) {
                bottom = Optional.of(BOTTOM.read(pair[1]));
            }
        }
        return new ImageGlyph(character(parts.group(1)), new ValueType.File().read(parts.group(2)), height, bottom);
    }

    /** A spelling with its file's name changed, for a project, which holds names relative to itself. */
    public static String renamed(String word, UnaryOperator<String> change) {
        Matcher parts = parts(word);
        return parts.group(1) + "=" + change.apply(parts.group(2)) + parts.group(3);
    }

    /** Reads a character as itself or as "U+E000". */
    public static int character(String word) {
        return GlyphId.parse(word.strip())
                .map(GlyphId::codePoint)
                .filter(each -> Character.isValidCodePoint(each)
                        && Character.getType(each) != Character.SURROGATE
                        && !Characters.isInvisible(each))
                .orElseThrow(() -> new BadInputException(
                        "'" + word + "' is not one visible character, or a code point such as U+E000."));
    }

    String spelled() {
        return CharacterNames.code(codePoint) + "=" + file
                + height.map(pixels -> ",height=" + pixels).orElse("")
                + bottom.map(pixels -> ",bottom=" + pixels).orElse("");
    }

    private static Matcher parts(String word) {
        Matcher parts = SPELLING.matcher(word.strip());
        if (!parts.matches()) {
            throw new BadInputException("'" + word + "' is not a character and its picture, such as U+E000=coin.png.");
        }
        return parts;
    }
}
