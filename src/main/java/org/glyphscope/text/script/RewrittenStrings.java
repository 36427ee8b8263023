package org.glyphscope.text.script;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.glyphscope.format.export.ExportedStrings;
import org.glyphscope.job.Job;
import org.glyphscope.strings.GameString;
import org.glyphscope.strings.Part;
import org.glyphscope.text.script.PreShapedString.Loss;
import org.glyphscope.unicode.CharacterSet;
import org.glyphscope.unicode.Composition;
import org.glyphscope.words.Words;

/**
 * The user's strings on their way to an export.
 *
 * @param all in their files' order, as they now are
 * @param changes what was done, such as "12 pre-shaped"
 * @param losses the strings, as they were, that have each loss
 */
public record RewrittenStrings(List<GameString> all, List<String> changes, Map<Loss, List<GameString>> losses) {
    private static final int MOST_NAMED = 10;

    /**
     * A table for the export.
     *
     * @param summary such as "30 strings, 12 pre-shaped"
     * @param warnings a sentence for each thing that some of its strings can no longer do
     */
    public record Table(ExportedStrings strings, String summary, List<String> warnings) {}

    public static RewrittenStrings of(List<GameString> strings) {
        return new RewrittenStrings(strings, List.of(), Map.of());
    }

    /** Only their text changes. The names in placeholders and markup are the game's. */
    public RewrittenStrings composed() {
        Map<GameString, String> texts = new HashMap<>();
        for (GameString string : all) {
            String text = string.parts().stream()
                    .map(part -> part.kind() == Part.Kind.TEXT ? Composition.of(part.written()) : part.written())
                    .collect(Collectors.joining());
            if (!text.equals(string.text())) {
                texts.put(string, text);
            }
        }
        return with(texts, "composed", losses);
    }

    /**
     * Those that need no shaping stay as they are.
     *
     * @param boxWidth the width to wrap each in
     */
    public RewrittenStrings preShaped(PreShaper shaper, ToDoubleFunction<GameString> boxWidth, Job job) {
        List<GameString> needy = UnshapedString.among(all, Typesetter.EXACTING, job).stream()
                .map(UnshapedString::string)
                .toList();
        Map<GameString, String> texts = new HashMap<>();
        Map<Loss, List<GameString>> lost = new EnumMap<>(Loss.class);
        for (PreShapedString shaped : shaper.shape(needy, boxWidth, job)) {
            if (!shaped.losses().contains(Loss.NOT_SHAPED)) {
                texts.put(shaped.source(), shaped.text());
            }
            shaped.losses()
                    .forEach(loss ->
                            lost.computeIfAbsent(loss, _ -> new ArrayList<>()).add(shaped.source()));
        }
        return with(texts, "pre-shaped", lost);
    }

    /** What they need a glyph for, with what their placeholders may become, ascending. */
    public int[] characters() {
        BitSet used = new BitSet();
        all.forEach(string -> string.message().possible().codePoints().forEach(used::set));
        int[] distinct = used.stream().toArray();
        return CharacterSet.usedIn(new String(distinct, 0, distinct.length));
    }

    public Table table() {
        ExportedStrings table = new ExportedStrings();
        List<String> renamed = new ArrayList<>();
        for (GameString string : all) {
            String key = table.add(string.column(), string.key(), string.text());
            if (!string.key().isEmpty() && !key.equals(string.key())) {
                renamed.add(string.place() + " is " + Words.oneLine(key));
            }
        }
        List<String> warnings = new ArrayList<>();
        losses.forEach((loss, strings) -> warnings.add(Words.count(strings.size(), "string") + " " + loss.phrase()
                + ": " + Words.some(strings, MOST_NAMED, GameString::label) + "."));
        if (!renamed.isEmpty()) {
            warnings.add("Different strings have the same key, so in the table "
                    + Words.some(renamed, MOST_NAMED, name -> name) + ".");
        }
        return new Table(table, Words.count(table.size(), "string") + ", " + String.join(", ", changes), warnings);
    }

    private RewrittenStrings with(Map<GameString, String> texts, String change, Map<Loss, List<GameString>> lost) {
        List<String> done = new ArrayList<>(changes);
        done.add(Words.grouped(texts.size()) + " " + change);
        return new RewrittenStrings(
                all.stream()
                        .map(string -> {
                            String text = texts.get(string);
                            return text == null
                                    ? string
                                    : new GameString(string.file(), string.key(), string.column(), text);
                        })
                        .toList(),
                done,
                lost);
    }
}
