package org.glyphscope.check.correction;

import java.util.List;
import java.util.Optional;
import org.glyphscope.atlas.Atlas;
import org.glyphscope.atlas.correction.Correction;
import org.glyphscope.atlas.correction.Corrections;
import org.glyphscope.subject.GlyphId;
import org.glyphscope.subject.Subject;
import org.glyphscope.unicode.CharacterNames;
import org.glyphscope.words.Words;

/** Sentences on the corrections and features that were not made as they were asked for. */
public final class CorrectionNotes {
    private static final int MOST_NAMED = 8;

    private CorrectionNotes() {}

    /** Why a correction is passed over or rounded, as a clause; empty if it is made as it is. */
    public static Optional<String> objection(Correction correction, Subject subject) {
        List<Integer> lacking = correction.characters().stream()
                .filter(each -> !subject.has(GlyphId.ofCharacter(each)))
                .distinct()
                .toList();
        if (!lacking.isEmpty()) {
            return Optional.of("does nothing: " + subject.title() + " lacks "
                    + Words.some(lacking, MOST_NAMED, CharacterNames::quoted));
        }
        return correction.equals(correction.rounded()) || subject.holdsFractions()
                ? Optional.empty()
                : Optional.of("is rounded to " + correction.rounded().change() + ": this atlas is in whole pixels");
    }

    /** On the corrections that the source cannot take as they are. */
    public static List<String> of(Corrections given, Subject subject) {
        return given.list().stream()
                .flatMap(each -> objection(each, subject).map(why -> sentence(each, why)).stream())
                .toList();
    }

    /** On the corrections of characters that the source has and that its export leaves out. */
    public static List<String> leftOut(Corrections made, Subject subject, Atlas exported) {
        return made.list().stream()
                .filter(each -> objection(each, subject).isEmpty())
                .flatMap(each -> each.characters().stream()
                        .filter(character -> exported.numberOf(character) == Atlas.ABSENT)
                        .limit(1)
                        .map(character -> sentence(
                                each, "does nothing: the chosen set lacks " + CharacterNames.quoted(character))))
                .toList();
    }

    private static String sentence(Correction correction, String predicate) {
        return "The correction of the " + correction.title() + " " + predicate + ".";
    }
}
