package org.glyphscope.text.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glyphscope.job.Job;
import org.glyphscope.strings.GameString;
import org.glyphscope.unicode.Composition;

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

    private static final StoredOrder NO_SIGNS = new StoredOrder(0, 0);

    private record Candidate(GameString string, String text, StoredOrder order) {
        List<String> column() {
            return List.of(string.file(), string.column());
        }
    }

    /**
     * Those of these strings that the typesetter gets wrong, in order. A string that does not show whether it was
     * reversed ahead is taken to be stored as the rest of its column is.
     */
    public static List<UnshapedString> among(List<GameString> strings, Typesetter typesetter, Job job) {
        List<Candidate> candidates = new ArrayList<>();
        Map<List<String>, Integer> reversal = new HashMap<>();
        for (GameString string : strings) {
            job.checkpoint();
            if (mayNeedShaping(string.drawn())) {
                String text = Composition.of(string.drawn());
                StoredOrder order = hasRightToLeft(text) ? StoredOrder.of(text) : NO_SIGNS;
                candidates.add(new Candidate(string, text, order));
                reversal.merge(candidates.getLast().column(), 2 * order.sure() + order.likely(), Integer::sum);
            }
        }
        List<UnshapedString> found = new ArrayList<>();
        for (Candidate each : candidates) {
            job.checkpoint();
            int signs = each.order.sure() != 0 ? each.order.sure() : reversal.getOrDefault(each.column(), 0) - 1;
            ScriptScan scan = new ScriptScan(each.text, signs > 0, typesetter);
            if (!scan.counts().isEmpty()) {
                found.add(new UnshapedString(each.string, scan.counts(), each.text, scan.first()));
            }
        }
        return found;
    }

    public ShapingNeed gravest() {
        return counts.keySet().iterator().next();
    }

    private static boolean mayNeedShaping(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_MARK) {
                int type = Character.getType(text.codePointAt(i));
                if (type == Character.NON_SPACING_MARK
                        || (type == Character.OTHER_LETTER && !isEastAsian(text.charAt(i)))) {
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

    private static boolean hasRightToLeft(String text) {
        return text.codePoints().anyMatch(Joining::isRightToLeftLetter);
    }
}
