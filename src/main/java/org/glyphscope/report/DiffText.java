package org.glyphscope.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glyphscope.diff.AtlasDiff;
import org.glyphscope.diff.DiffSummary;
import org.glyphscope.diff.KerningChange;
import org.glyphscope.inspect.diff.SourceDiff;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.words.Wording;
import org.glyphscope.words.Words;

/** The difference of two sources in words: the summary, and then a list for each kind of change. */
public final class DiffText {
    /** The most rows of a list in a terminal. */
    private static final int MOST_ROWS = 12;

    /** The most glyphs that one row names. */
    private static final int MOST_NAMED = 12;

    /** One change, what it happened to, and the first glyph of that. */
    public record Row(String subject, String change, Optional<GlyphId> glyph) {
        public Row(String subject, String change) {
            this(subject, change, Optional.empty());
        }
    }

    /** The first {@code rows} of a list that has {@code total}. */
    public record Part(String title, List<Row> rows, int total) {
        /** Empty when no row is left out. */
        public Optional<Wording> more() {
            return total == rows.size()
                    ? Optional.empty()
                    : Optional.of(Wording.of(
                            "And ",
                            Words.grouped(total - rows.size()),
                            " more",
                            new Wording(".", ", which diff --json lists.")));
        }
    }

    private DiffText() {}

    public static List<String> lines(SourceDiff diff) {
        List<String> lines = new ArrayList<>(List.of(diff.summary()));
        lines.addAll(diff.notes());
        for (Part part : parts(diff, MOST_ROWS)) {
            lines.addAll(List.of("", part.title));
            part.rows.forEach(row -> lines.add("  " + Words.oneLine(row.subject + ": " + row.change)));
            part.more().ifPresent(more -> lines.add("  " + more.withOptions()));
        }
        return lines;
    }

    /** The lists that have anything in them. Glyphs that changed alike share a row. */
    public static List<Part> parts(SourceDiff diff, int mostRows) {
        AtlasDiff atlases = diff.atlases();
        Map<String, List<GlyphId>> alike = new LinkedHashMap<>();
        atlases.differing()
                .forEach(glyph -> alike.computeIfAbsent(atlases.phraseOf(glyph), _ -> new ArrayList<>())
                        .add(glyph));
        List<Row> line = new ArrayList<>();
        atlases.height().ifPresent(height -> line.add(new Row("height", fromTo(height.old(), height.now()))));
        atlases.ascent().ifPresent(ascent -> line.add(new Row("base", fromTo(ascent.old(), ascent.now()))));
        List<KerningChange> pairs = atlases.kerning().stream()
                .sorted(Comparator.comparingDouble(pair -> -Math.abs(pair.now() - pair.old())))
                .toList();
        return Stream.of(
                        part("Line", line, mostRows, row -> row),
                        part(
                                "Glyphs",
                                alike.entrySet(),
                                mostRows,
                                same -> new Row(
                                        Words.some(same.getValue(), MOST_NAMED, DiffSummary::name),
                                        same.getKey(),
                                        Optional.of(same.getValue().getFirst()))),
                        part(
                                "Kerning",
                                pairs,
                                mostRows,
                                pair -> new Row(
                                        pair.quoted(),
                                        fromTo(pair.old(), pair.now()),
                                        Optional.of(GlyphId.ofCharacter(pair.first())))),
                        part(
                                "Strings",
                                diff.strings(),
                                mostRows,
                                change -> new Row(
                                        change.string().place(),
                                        fromTo(
                                                        change.old().width(),
                                                        change.now().width())
                                                + (change.stoppedFitting() ? ", and no longer fits its box" : ""))))
                .filter(part -> part.total > 0)
                .toList();
    }

    private static <T> Part part(String title, Collection<T> items, int mostRows, Function<T, Row> row) {
        return new Part(title, items.stream().limit(mostRows).map(row).toList(), items.size());
    }

    private static String fromTo(double old, double now) {
        return "from " + Words.number(old) + " to " + Words.number(now) + " px";
    }
}
