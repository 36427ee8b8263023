package org.glyphscope.text.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glyphscope.job.Job;
import org.glyphscope.job.Parallel;
import org.glyphscope.strings.GameString;
import org.glyphscope.unicode.Composition;
import org.jspecify.annotations.Nullable;

/**
 * A string that needs shaping.
 *
 * @param counts how many of its characters have each need; never empty
 * @param text what it draws, composed
 * @param first where in that text the first of them is
 */
public record UnshapedString(GameString string, Map<ShapingNeed, Integer> counts, String text, int first) {
    /** Latin letters and the spacing modifiers end here. */
    private static final char FIRST_MARK = 0x300;

    private static final int BATCH = 4096;

    private record Column(String file, String name) {}

    private record Candidate(GameString string, String text, StoredOrder order) {
        Column column() {
            return new Column(string.file(), string.column());
        }
    }

    /**
     * Those of these strings that the typesetter gets wrong, in order. A string that does not show whether it was
     * reversed ahead is taken to be stored as the rest of its column is.
     */
    public static List<UnshapedString> among(List<GameString> strings, Typesetter typesetter, Job job) {
        List<Candidate> candidates = mapped(strings, job, string -> {
            if (!mayNeedShaping(string.drawn())) {
                return null;
            }
            String text = Composition.of(string.drawn());
            return new Candidate(string, text, StoredOrder.of(text));
        });
        Map<Column, Integer> reversal = new HashMap<>();
        for (Candidate each : candidates) {
            reversal.merge(each.column(), 2 * each.order.sure() + each.order.likely(), Integer::sum);
        }
        return mapped(candidates, job, each -> {
            boolean reversed =
                    each.order.sure() == 0 ? reversal.getOrDefault(each.column(), 0) > 1 : each.order.sure() > 0;
            ScriptScan scan = new ScriptScan(each.text, reversed, typesetter);
            return scan.counts().isEmpty()
                    ? null
                    : new UnshapedString(each.string, scan.counts(), each.text, scan.first());
        });
    }

    public ShapingNeed gravest() {
        return counts.keySet().iterator().next();
    }

    /** In parallel and in order, leaving out what gives null. */
    private static <T, R> List<R> mapped(List<T> items, Job job, Function<T, @Nullable R> function) {
        List<List<R>> batches = Stream.<List<R>>generate(ArrayList::new)
                .limit(Math.ceilDiv(items.size(), BATCH))
                .toList();
        Parallel.forEach(batches.size(), batch -> {
            job.checkpoint();
            for (T item : items.subList(batch * BATCH, Math.min(items.size(), (batch + 1) * BATCH))) {
                R result = function.apply(item);
                if (result != null) {
                    batches.get(batch).add(result);
                }
            }
        });
        return batches.stream().flatMap(List::stream).toList();
    }

    private static boolean mayNeedShaping(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_MARK && !isEastAsian(text.charAt(i))) {
                int type = Character.getType(text.codePointAt(i));
                if (type == Character.NON_SPACING_MARK || type == Character.OTHER_LETTER) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Kana, kanji and Hangul's syllables: the bulk of many tables, and never in need. */
    private static boolean isEastAsian(char unit) {
        return (unit >= 0x3040 && unit <= 0x9FFF) || (unit >= 0xAC00 && unit <= 0xD7A3);
    }
}
