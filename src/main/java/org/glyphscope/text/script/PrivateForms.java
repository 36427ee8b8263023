package org.glyphscope.text.script;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.error.BadInputException;
import org.glyphscope.font.Kerning;
import org.glyphscope.words.Words;

/**
 * The glyphs that shaping chose, each with its place and advance, under ids in the Private Use Area in the order of first
 * use. The larger areas lie above U+FFFF, where libGDX and Phaser drop characters.
 */
public final class PrivateForms {
    private static final char FIRST_ID = 0xE000;
    private static final char LAST_ID = 0xF8FF;

    /**
     * One glyph as it is used, in whole pixels.
     *
     * @param font its place in the list of fonts
     * @param x from the pen to where the glyph is drawn
     * @param y likewise, downwards
     */
    record Form(int font, int glyphIndex, int x, int y, int advance) {}

    private final Map<Form, Character> ids = new LinkedHashMap<>();
    private final IntPredicate taken;
    private int next = FIRST_ID;

    /** @param taken the characters that already mean something, such as a font's icons */
    PrivateForms(IntPredicate taken) {
        this.taken = taken;
    }

    char idOf(Form form) {
        return ids.computeIfAbsent(form, _ -> freeId());
    }

    /** Those of these characters that are no form's id. */
    public int[] without(int[] characters) {
        return IntStream.of(characters)
                .filter(each -> each < FIRST_ID || each >= next || taken.test(each))
                .toArray();
    }

    /** The glyph index behind each id that comes from the font at this place in the list. */
    public Map<Integer, Integer> glyphsOf(int font) {
        Map<Integer, Integer> glyphs = new HashMap<>();
        ids.forEach((form, id) -> {
            if (form.font == font) {
                glyphs.put((int) id, form.glyphIndex);
            }
        });
        return glyphs;
    }

    /** Gives the forms their places and advances, in an atlas that has each id's glyph with the font's own metrics. */
    public Atlas placedIn(Atlas atlas) {
        Map<Integer, Form> forms = new HashMap<>();
        ids.forEach((form, id) -> forms.put((int) id, form));
        return atlas.withGlyphs(atlas.glyphs().stream()
                        .map(glyph -> {
                            Form form = forms.get(glyph.codePoint());
                            return form == null ? glyph : placed(glyph, form);
                        })
                        .toList())
                .withKerning(Kerning.of(atlas.kerning().pairs().stream()
                        .filter(pair -> !forms.containsKey(pair.first()) && !forms.containsKey(pair.second()))
                        .toList()));
    }

    private static AtlasGlyph placed(AtlasGlyph glyph, Form form) {
        return glyph.withMetrics(glyph.xOffset() + form.x, glyph.yOffset() + form.y, form.advance);
    }

    private char freeId() {
        while (next <= LAST_ID && taken.test(next)) {
            next++;
        }
        if (next > LAST_ID) {
            throw new BadInputException(
                    "Pre-shaping these strings needs more forms than the "
                            + Words.grouped(ids.size())
                            + " ids that are free in the Private Use Area: export one language, or fewer strings, to each atlas.");
        }
        return (char) next++;
    }
}
