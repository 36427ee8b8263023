package org.glyphscope.text.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.glyphscope.font.BidiRun;
import org.glyphscope.font.ScaledFont;
import org.glyphscope.font.ShapedGlyph;
import org.glyphscope.job.Job;
import org.glyphscope.text.ShapedText;
import org.glyphscope.unicode.Characters;

/**
 * Shapes many passages at once, each stretch with the first font that has it. The fonts' glyphs are numbered through:
 * those of a fallback start where those of the font before it end.
 */
final class StackShaper {
    /** The font of placeholders, and of characters that no font has. They are set simply. */
    private static final int NO_FONT = -1;

    private record Stretch(BidiRun run, int font) {}

    private final List<ScaledFont> fonts;
    private final List<String> features;
    private final int[] firstGlyphs;

    StackShaper(List<ScaledFont> fonts, List<String> features) {
        this.fonts = fonts;
        this.features = features;
        firstGlyphs = new int[fonts.size() + 1];
        for (int font = 0; font < fonts.size(); font++) {
            firstGlyphs[font + 1] = firstGlyphs[font] + fonts.get(font).glyphCount();
        }
    }

    int glyphCount() {
        return firstGlyphs[fonts.size()];
    }

    int fontOf(int glyph) {
        int font = 0;
        while (glyph >= firstGlyphs[font + 1]) {
            font++;
        }
        return font;
    }

    int indexOf(int glyph) {
        return glyph - firstGlyphs[fontOf(glyph)];
    }

    boolean isSpace(int glyph) {
        return fonts.get(fontOf(glyph)).glyphIndex(' ') == indexOf(glyph);
    }

    /** @param language a BCP 47 tag, or empty */
    List<ShapedText> shape(List<Passage> passages, String language, Job job) {
        List<List<Stretch>> stretches = passages.stream().map(this::stretches).toList();
        StringBuilder all = new StringBuilder();
        Map<Integer, List<BidiRun>> runs = new HashMap<>();
        for (int i = 0; i < passages.size(); i++) {
            for (Stretch stretch : stretches.get(i)) {
                BidiRun run = stretch.run;
                runs.computeIfAbsent(stretch.font, _ -> new ArrayList<>())
                        .add(new BidiRun(all.length() + run.start(), all.length() + run.end(), run.level()));
            }
            all.append(passages.get(i).text()).append('\n');
        }
        Map<Integer, Iterator<List<ShapedGlyph>>> results = new HashMap<>();
        runs.forEach((font, own) -> results.put(
                font, shape(font, language, all.toString(), own, job).iterator()));

        List<ShapedText> shaped = new ArrayList<>();
        for (int i = 0, offset = 0;
                i < passages.size();
                offset += passages.get(i++).text().length() + 1) {
            List<List<ShapedGlyph>> glyphs = new ArrayList<>();
            for (Stretch stretch : stretches.get(i)) {
                glyphs.add(renumbered(
                        Objects.requireNonNull(results.get(stretch.font)).next(), stretch.font, offset));
            }
            shaped.add(ShapedText.of(
                    passages.get(i).text(),
                    stretches.get(i).stream().map(Stretch::run).toList(),
                    glyphs));
        }
        return shaped;
    }

    private List<List<ShapedGlyph>> shape(int font, String language, String text, List<BidiRun> runs, Job job) {
        if (font == NO_FONT) {
            return runs.stream()
                    .map(run -> List.of(new ShapedGlyph(0, run.start(), 0, 0, 0)))
                    .toList();
        }
        ScaledFont own = fonts.get(font);
        ScaledFont local =
                language.isEmpty() ? own : own.font().inLanguage(language).scaled(own.rendering());
        return local.shape(text, runs, features, job);
    }

    private List<ShapedGlyph> renumbered(List<ShapedGlyph> glyphs, int font, int offset) {
        return glyphs.stream()
                .map(glyph -> new ShapedGlyph(
                        glyph.glyphIndex() == 0 ? 0 : firstGlyphs[font] + glyph.glyphIndex(),
                        glyph.cluster() - offset,
                        glyph.advance(),
                        glyph.xOffset(),
                        glyph.yOffset()))
                .toList();
    }

    private List<Stretch> stretches(Passage passage) {
        String text = passage.text();
        List<Stretch> stretches = new ArrayList<>();
        for (BidiRun run : ShapedText.bidiRuns(text)) {
            int start = run.start();
            int font = NO_FONT;
            for (int i = start; i < run.end(); i += Character.charCount(text.codePointAt(i))) {
                int next = passage.placeholders().containsKey(i) ? NO_FONT : fontFor(text.codePointAt(i), font);
                // What is set simply goes a character at a time, so that a line may break within it.
                if (i > start && (next != font || next == NO_FONT)) {
                    stretches.add(new Stretch(new BidiRun(start, i, run.level()), font));
                    start = i;
                }
                font = next;
            }
            stretches.add(new Stretch(new BidiRun(start, run.end(), run.level()), font));
        }
        return stretches;
    }

    /** Marks, spaces and joiners stay with the font before them, since only one font can place a mark on its letter. */
    private int fontFor(int codePoint, int previous) {
        if (Characters.isInvisible(codePoint)) {
            return Math.max(0, previous);
        }
        boolean follows = codePoint == ' ' || Character.getType(codePoint) == Character.NON_SPACING_MARK;
        if (follows && previous != NO_FONT && fonts.get(previous).glyphIndex(codePoint) != 0) {
            return previous;
        }
        return IntStream.range(0, fonts.size())
                .filter(font -> fonts.get(font).glyphIndex(codePoint) != 0)
                .findFirst()
                .orElse(NO_FONT);
    }
}
