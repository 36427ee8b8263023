package org.glyphscope.diff;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.unicode.CharacterNames;

/** A pair whose kerning differs, in pixels. An atlas that lacks the pair has 0. */
public record KerningChange(int first, int second, double old, double now) {
    /** Those between characters that both atlases have, by first and then second. */
    static List<KerningChange> between(Atlas old, Atlas now) {
        IntPredicate inBoth = each -> old.numberOf(each) != Atlas.ABSENT && now.numberOf(each) != Atlas.ABSENT;
        Stream<KerningChange> kept = old.kerning().pairs().stream()
                .map(pair -> new KerningChange(
                        pair.first(),
                        pair.second(),
                        pair.amount(),
                        now.kerning().amount(pair.first(), pair.second())));
        Stream<KerningChange> added = now.kerning().pairs().stream()
                .filter(pair -> old.kerning().amount(pair.first(), pair.second()) == 0)
                .map(pair -> new KerningChange(pair.first(), pair.second(), 0, pair.amount()));
        return Stream.concat(kept, added)
                .filter(pair ->
                        Lengths.differ(pair.old, pair.now) && inBoth.test(pair.first) && inBoth.test(pair.second))
                .sorted(Comparator.comparingInt(KerningChange::first).thenComparingInt(KerningChange::second))
                .toList();
    }

    /** "'A' 'V'". */
    public String quoted() {
        return CharacterNames.quoted(first) + " " + CharacterNames.quoted(second);
    }

    /** "1 px tighter". */
    public String phrase() {
        return Lengths.said(now - old, "looser", "tighter");
    }
}
