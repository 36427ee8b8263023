package org.glyphscope.inspect.glyph;

import java.util.List;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.inspect.AtlasStages;
import org.glyphscope.inspect.SourceStages;
import org.glyphscope.settings.TextSettings;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/**
 * Two characters that stand side by side in the sample.
 *
 * @param kerning what is added to the pen between them, with any correction
 */
public record SamplePair(int first, int second, double kerning) {
    private static final int MOST_PAIRS = 60;

    /** The sample's pairs that have a glyph on either side, in order of first use. There are none while kerning is off. */
    public static List<SamplePair> with(Inspection inspection, GlyphId glyph) {
        if (glyph.codePoint() < 0 || inspection.settings().get(TextSettings.NO_KERNING)) {
            return List.of();
        }
        Atlas atlas = inspection.get(AtlasStages.DRAWN).atlas();
        int[] text = inspection.get(SourceStages.TEXT).codePoints().toArray();
        return IntStream.range(1, text.length)
                .filter(i -> text[i - 1] == glyph.codePoint() || text[i] == glyph.codePoint())
                .filter(i -> isSet(atlas, text[i - 1]) && isSet(atlas, text[i]))
                .mapToObj(i ->
                        new SamplePair(text[i - 1], text[i], atlas.kerning().amount(text[i - 1], text[i])))
                .distinct()
                .limit(MOST_PAIRS)
                .toList();
    }

    /** The correction of this pair that changes nothing. */
    public Correction target() {
        return Correction.Kind.KERNING.of(first, second);
    }

    /** "AV  -2 px", with ␣ for a space. */
    public String label() {
        return shown(first) + shown(second) + "  " + Words.number(kerning) + " px";
    }

    private static boolean isSet(Atlas atlas, int codePoint) {
        return atlas.numberOf(codePoint) != Atlas.ABSENT && !Character.isISOControl(codePoint);
    }

    private static String shown(int codePoint) {
        String shown = CharacterNames.shown(codePoint);
        return !shown.isEmpty() ? shown : codePoint == ' ' ? "␣" : "‹" + CharacterNames.code(codePoint) + "›";
    }
}
