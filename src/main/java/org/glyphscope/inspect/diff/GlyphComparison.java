package org.glyphscope.inspect.diff;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.Edition;
import org.glyphscope.diff.GlyphChange.Aspect;
import org.glyphscope.diff.InkPictures;
import org.glyphscope.diff.KerningChange;
import org.glyphscope.diff.PlacedInk;
import org.glyphscope.inspect.glyph.MetricName;
import org.glyphscope.inspect.glyph.Notation;
import org.glyphscope.stage.Inspection;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.words.Words;

/**
 * One glyph of both sources: its pictures, and its numbers side by side.
 *
 * @param phrase what became of it
 * @param old where the old glyph's lines lie in the pictures; likewise {@code now}
 * @param kerning the changed pairs that it is in
 */
public record GlyphComparison(
        GlyphId glyph,
        String phrase,
        InkPictures pictures,
        Guides old,
        Guides now,
        List<Row> rows,
        List<KerningChange> kerning) {

    /** In pixels, from the line's top and the pen. The advance is 0 for a glyph that is absent. */
    public record Guides(double baseline, double advance) {}

    /** A length in pixels under its key in {@code diff --json} or in a BMFont file. A source that lacks it has a dash. */
    public record Row(String key, String title, String old, String now) {
        public boolean differs() {
            return !old.equals(now);
        }
    }

    public static GlyphComparison of(AtlasDiff diff, GlyphId glyph) {
        return new GlyphComparison(
                glyph,
                diff.phraseOf(glyph),
                InkPictures.of(diff, glyph),
                guides(diff.old(), glyph, diff.lineShift()),
                guides(diff.now(), glyph, 0),
                rows(diff, glyph),
                diff.kerning().stream()
                        .filter(pair -> pair.first() == glyph.codePoint() || pair.second() == glyph.codePoint())
                        .toList());
    }

    /** With the numbers that the two files hold if the new one is a BMFont file, and otherwise with those of the ink. */
    public static GlyphComparison of(Inspection inspection, AtlasDiff diff, GlyphId glyph) {
        GlyphComparison ink = of(diff, glyph);
        return Notation.of(inspection).style() == Notation.Style.BMFONT
                ? new GlyphComparison(
                        glyph, ink.phrase, ink.pictures, ink.old, ink.now, fileRows(diff, glyph), ink.kerning)
                : ink;
    }

    /** Such as "Redrawn. 12 pixels differ." */
    public String sentences() {
        int count = pictures.pixelCount();
        return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1) + "."
                + (count == 0 ? "" : " " + Words.count(count, "pixel") + (count == 1 ? " differs." : " differ."));
    }

    /** For the clipboard, with tabs between the columns. */
    public String asText() {
        return rows.stream()
                .map(row -> row.key + "\t" + row.old + "\t" + row.now)
                .collect(Collectors.joining("\n", glyph.label() + "\told\tnew\n", ""));
    }

    private static Guides guides(Edition edition, GlyphId glyph, double lowered) {
        return new Guides(edition.atlas().base() + lowered, edition.has(glyph) ? edition.advance(glyph) : 0);
    }

    private static List<Row> fileRows(AtlasDiff diff, GlyphId glyph) {
        Map<MetricName, String> old = Notation.inBmFont(diff.old().atlas(), glyph);
        return Notation.inBmFont(diff.now().atlas(), glyph).entrySet().stream()
                .map(now -> new Row(
                        now.getKey().key(), now.getKey().title(), old.getOrDefault(now.getKey(), ""), now.getValue()))
                .toList();
    }

    /** The numbers are those of the ink, so that padding changes none. */
    private static List<Row> rows(AtlasDiff diff, GlyphId glyph) {
        Numbers old = new Numbers(diff.old(), diff.old().ink(glyph));
        Numbers now = new Numbers(diff.now(), diff.now().ink(glyph));
        Predicate<Numbers> inked = each -> !each.ink.isBlank();
        return Stream.of(
                        new Measure(
                                Aspect.BLACK_BOX_X.key(),
                                "ink width",
                                inked,
                                each -> each.ink.image().width()),
                        new Measure(
                                Aspect.BLACK_BOX_Y.key(),
                                "ink height",
                                inked,
                                each -> each.ink.image().height()),
                        new Measure(Aspect.ORIGIN_X.key(), "ink from the pen", inked, each -> each.ink.left()),
                        new Measure(
                                Aspect.ORIGIN_Y.key(),
                                "top above baseline",
                                inked,
                                each -> each.edition.atlas().base() - each.ink.top()),
                        new Measure(
                                Aspect.CELL_INC_X.key(),
                                "advance",
                                each -> each.edition.has(glyph),
                                each -> each.edition.advance(glyph)),
                        new Measure(
                                "ascent",
                                "baseline",
                                _ -> true,
                                each -> each.edition.atlas().base()),
                        new Measure(
                                "height",
                                "line height",
                                _ -> true,
                                each -> each.edition.atlas().lineHeight()))
                .map(measure -> new Row(measure.key, measure.title, measure.of(old), measure.of(now)))
                .toList();
    }

    private record Numbers(Edition edition, PlacedInk ink) {}

    private record Measure(String key, String title, Predicate<Numbers> present, ToDoubleFunction<Numbers> length) {
        String of(Numbers numbers) {
            return present.test(numbers) ? Words.number(length.applyAsDouble(numbers)) : "–";
        }
    }
}
