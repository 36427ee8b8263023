package org.glyphscope.unicode;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.glyphscope.words.Words;

/**
 * A list of character sets, taken apart to be shown and edited.
 *
 * @param sets the ids of the sets that it names
 * @param others its ranges and Unicode blocks, as they were typed
 */
public record CharacterChoice(List<String> sets, List<String> others) {
    /** The titles of the two sets that depend on what is open. */
    private static final Map<String, String> OWN_TITLES =
            Map.of(CharacterSet.ALL, "All characters", CharacterSet.SAMPLE, "The sample text");

    /** A set that can be chosen, of whose {@code size} characters the source has {@code present}. */
    public record Offer(String id, int size, int present) {
        /** "95", or "412 of 7,000" when the source lacks some. */
        public String count() {
            return (present == size ? "" : Words.grouped(present) + " of ") + Words.grouped(size);
        }
    }

    public static CharacterChoice of(String list) {
        List<String> items = CharacterSet.itemsAsTyped(list);
        return new CharacterChoice(
                items.stream().flatMap(item -> idOf(item).stream()).distinct().toList(),
                items.stream().filter(item -> idOf(item).isEmpty()).toList());
    }

    /** Every set that has a name, in the order of the window's list. */
    public static List<String> ids() {
        return Stream.of(
                        Stream.of(CharacterSet.ALL),
                        Stream.of(CharacterPreset.values()).map(Words::id),
                        Stream.of(CharacterSet.SAMPLE))
                .flatMap(Function.identity())
                .toList();
    }

    public static String title(String id) {
        return CharacterPreset.find(id).map(CharacterPreset::title).orElse(OWN_TITLES.getOrDefault(id, id));
    }

    /** Each of the {@link #ids}, counted against the characters that a source has. */
    public static List<Offer> offers(int[] source, int[] sample) {
        BitSet present = setOf(source);
        return ids().stream()
                .map(id -> {
                    BitSet set =
                            switch (id) {
                                case CharacterSet.ALL -> setOf(source);
                                case CharacterSet.SAMPLE -> setOf(sample);
                                default -> CharacterPreset.named(id);
                            };
                    int size = set.cardinality();
                    set.and(present);
                    return new Offer(id, size, set.cardinality());
                })
                .toList();
    }

    /** Adds a set or takes it away. All characters and any smaller set replace one another. */
    public CharacterChoice toggled(String id) {
        if (sets.contains(id)) {
            return new CharacterChoice(
                    sets.stream().filter(set -> !set.equals(id)).toList(), others);
        }
        return id.equals(CharacterSet.ALL) ? of(id) : narrowed(Stream.concat(others.stream(), Stream.of(id)));
    }

    /** These ranges and blocks in place of the others. A set's name among them is added to the sets. */
    public CharacterChoice withOthers(String typed) {
        return typed.isBlank() ? new CharacterChoice(sets, List.of()) : narrowed(Stream.of(typed));
    }

    /** The list as {@link CharacterSet#characters} reads it; empty when nothing is chosen. */
    public String spelled() {
        return String.join(",", Stream.concat(sets.stream(), others.stream()).toList());
    }

    /** "ASCII, Japanese, U+2190-U+21FF". */
    public String summary() {
        return String.join(
                ", ",
                Stream.concat(sets.stream().map(CharacterChoice::title), others.stream())
                        .toList());
    }

    private CharacterChoice narrowed(Stream<String> more) {
        Stream<String> kept = sets.stream().filter(set -> !set.equals(CharacterSet.ALL));
        return of(String.join(",", Stream.concat(kept, more).toList()));
    }

    private static Optional<String> idOf(String name) {
        return OWN_TITLES.keySet().stream()
                .filter(id -> CharacterPreset.isSameName(id, name))
                .findFirst()
                .or(() -> CharacterPreset.find(name).map(Words::id));
    }

    private static BitSet setOf(int[] codePoints) {
        BitSet set = new BitSet();
        Arrays.stream(codePoints).filter(each -> each >= 0).forEach(set::set);
        return set;
    }
}
