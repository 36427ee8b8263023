package org.glyphscope.text.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.AtlasGlyph;
import org.glyphscope.text.GlyphRun;
import org.glyphscope.text.ShapedText;
import org.glyphscope.text.script.PreShapedString.Loss;
import org.glyphscope.text.script.PrivateForms.Form;
import org.glyphscope.unicode.Characters;

/** Spells set text as characters whose plain advances put every glyph where shaping put it. */
final class FormWriter {
    /** A placeholder of printf or Python that takes the next value, whichever that is. */
    private static final Pattern UNNUMBERED = Pattern.compile("%[^$({]*[a-zA-Z@]|\\{(:[^}]*)?}");

    private final Atlas plain;
    private final StackShaper shaper;
    private final PrivateForms forms;

    /** @param plain the glyphs of the characters that stay themselves */
    FormWriter(Atlas plain, StackShaper shaper, PrivateForms forms) {
        this.plain = plain;
        this.shaper = shaper;
        this.forms = forms;
    }

    /** The atlas to set shaped text from: the plain glyphs, then a blank one for each glyph of the fonts. */
    Atlas measuringAtlas() {
        List<AtlasGlyph> glyphs = new ArrayList<>(plain.glyphs());
        for (int glyph = 0; glyph < shaper.glyphCount(); glyph++) {
            glyphs.add(new AtlasGlyph(
                    AtlasGlyph.NO_CHARACTER, glyph, 0, 0, 0, 0, 0, 0, 0, 0, AtlasGlyph.ALL_CHANNELS, false));
        }
        return plain.withGlyphs(glyphs);
    }

    /**
     * @param run the shaped passage, set from the {@link #measuringAtlas}
     * @param boxed whether it was set in a box, so that spaces hang at the ends of its lines
     * @param losses is added to
     */
    String write(Passage passage, ShapedText shaped, GlyphRun run, boolean boxed, Set<Loss> losses) {
        String text = passage.text();
        boolean reordered = shaped.clusters().stream().anyMatch(cluster -> cluster.level() > 0);
        TagWriter tags = new TagWriter(passage, reordered);
        StringBuilder out = new StringBuilder();
        int lastUnnumbered = -1;
        for (GlyphRun.Line line : run.lines()) {
            int[] records = drawn(passage, run, line, boxed);
            int[] pens = pens(passage, run, records, Math.round(line.width()));
            for (int i = 0; i < records.length; i++) {
                int record = records[i];
                int start = run.sourceStart(record);
                String placeholder = passage.placeholders().get(start);
                tags.before(start, out);
                if (placeholder != null) {
                    out.append(placeholder);
                    losses.add(Loss.PLACEHOLDER);
                    if (UNNUMBERED.matcher(placeholder).matches()) {
                        if (start < lastUnnumbered) {
                            losses.add(Loss.PLACEHOLDER_ORDER);
                        }
                        lastUnnumbered = start;
                    }
                } else if (staysItself(passage, run, record)) {
                    out.append(text, start, run.sourceEnd(record));
                } else {
                    out.append(forms.idOf(new Form(
                            shaper.fontOf(glyphOf(run, record)),
                            shaper.indexOf(glyphOf(run, record)),
                            Math.round(run.x(record)) - pens[i],
                            Math.round(run.top(record) - line.top()),
                            pens[i + 1] - pens[i])));
                }
            }
            if (line.sourceEnd() < text.length() || Characters.isNewline(text.charAt(text.length() - 1))) {
                out.append('\n');
            }
        }
        tags.finish(out);
        if (tags.losesMarkup()) {
            losses.add(Loss.MARKUP);
        }
        if (reordered && !boxed && text.strip().indexOf(' ') >= 0) {
            losses.add(Loss.WRAP);
        }
        return out.toString();
    }

    /** A line's records, less the spaces that hang and the blanks that shaping leaves of joiners and bidi controls. */
    private int[] drawn(Passage passage, GlyphRun run, GlyphRun.Line line, boolean boxed) {
        int end = line.end();
        while (boxed && end > line.first() && Characters.isSpace(passage.text().charAt(run.sourceStart(end - 1)))) {
            end--;
        }
        return IntStream.range(line.first(), end)
                .filter(record -> {
                    int codePoint = passage.text().codePointAt(run.sourceStart(record));
                    return glyphOf(run, record) < 0
                            ? codePoint == '\t' || !Characters.isInvisible(codePoint)
                            : run.advance(record) != 0 || !shaper.isSpace(glyphOf(run, record));
                })
                .toArray();
    }

    /**
     * The pen before each record, and after the last. It stops at each letter, so that few forms need an offset. Every
     * form advances by a pixel at least, because raylib takes an advance of 0 to mean the glyph's width.
     */
    private int[] pens(Passage passage, GlyphRun run, int[] records, int width) {
        int[] pens = new int[records.length + 1];
        int[] steps = new int[records.length];
        pens[records.length] = width;
        for (int i = records.length - 1; i >= 0; i--) {
            boolean fixed = staysItself(passage, run, records[i]);
            steps[i] = fixed ? plainAdvance(passage, run, records[i]) : 1;
            boolean letter = !fixed && run.advance(records[i]) != 0;
            pens[i] = letter ? Math.round(run.x(records[i])) : pens[i + 1] - steps[i];
        }
        pens[0] = 0;
        for (int i = 0; i < records.length; i++) {
            int least = pens[i] + steps[i];
            pens[i + 1] = staysItself(passage, run, records[i]) ? least : Math.max(least, pens[i + 1]);
        }
        return pens;
    }

    private int plainAdvance(Passage passage, GlyphRun run, int record) {
        AtlasGlyph own = plain.glyph(passage.text().codePointAt(run.sourceStart(record)));
        return (int) Math.round(own == null ? run.advance(record) : own.advance());
    }

    /** Spaces stay, so that a game can still wrap left-to-right text at them. So does what no font has. */
    private boolean staysItself(Passage passage, GlyphRun run, int record) {
        int start = run.sourceStart(record);
        boolean space = passage.text().charAt(start) == ' ' && run.sourceEnd(record) == start + 1;
        return glyphOf(run, record) < 0 || (space && plain.glyph(' ') != null);
    }

    /** Negative for a character that was set simply. */
    private int glyphOf(GlyphRun run, int record) {
        return run.number(record) - plain.glyphs().size();
    }
}
