package org.glyphscope.check.measure;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;

/**
 * Letters that a typeface draws to the same height, as far as an atlas has them.
 *
 * @param numbers those of them that have ink
 */
public record LetterGroup(AtlasSurvey survey, List<Integer> numbers) {
    /** A median of fewer letters would follow one odd glyph. */
    private static final int FEWEST_LETTERS = 3;

    private static final int SAMPLED_LETTERS = 32;

    /** The first of these sets of characters that the atlas has enough of; empty when there is none. */
    public static Optional<LetterGroup> of(AtlasSurvey survey, String... alphabets) {
        return Stream.of(alphabets)
                .flatMap(letters -> inked(survey, letters.codePoints()).stream())
                .findFirst();
    }

    /** Latin, Cyrillic or Greek capitals with a flat top and a flat foot. */
    public static Optional<LetterGroup> capitals(AtlasSurvey survey) {
        return of(survey, "HETLFI", "НЕТГП", "ΗΕΤΓΠ");
    }

    /** A few letters of whatever script the atlas holds. */
    public static Optional<LetterGroup> anyLetters(AtlasSurvey survey) {
        return inked(
                survey,
                survey.atlas().glyphs().stream()
                        .mapToInt(AtlasGlyph::codePoint)
                        .filter(Character::isLetter)
                        .limit(SAMPLED_LETTERS));
    }

    /** The median of each edge of the letters' ink, from the pen and the baseline. */
    public Box shape() {
        return Box.median(numbers.stream().map(survey::shape).toList());
    }

    /** As {@link #shape}, without an edge stroke or a shadow. */
    public Box fill() {
        return survey.isBare()
                ? shape()
                : Box.median(numbers.stream().map(survey::fill).toList());
    }

    /** The first few letters, as text. */
    public String text(int most) {
        return numbers.stream()
                .limit(most)
                .map(number ->
                        Character.toString(survey.atlas().glyphs().get(number).codePoint()))
                .collect(Collectors.joining());
    }

    private static Optional<LetterGroup> inked(AtlasSurvey survey, IntStream codePoints) {
        List<Integer> numbers = codePoints
                .map(survey.atlas()::numberOf)
                .filter(number ->
                        number != Atlas.ABSENT && !survey.shape(number).isEmpty())
                .boxed()
                .toList();
        return numbers.size() < FEWEST_LETTERS ? Optional.empty() : Optional.of(new LetterGroup(survey, numbers));
    }
}
